package org.kibitz.presentation;

/** The workbench's look. */
public enum Theme {
  /** Follows the desktop. */
  SYSTEM,
  LIGHT,
  DARK
}
