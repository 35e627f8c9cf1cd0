package org.kibitz.ui;

/** The window round the parts: the standalone workbench, or an IDE. Found in the e4 context. */
public interface Host {
  /** The part ids, which are the same in both hosts. */
  String NAVIGATOR = "org.kibitz.navigator";

  String BOARD = "org.kibitz.board";
  String PROBLEMS = "org.kibitz.problems";

  /** How long a line stays in the status bar. */
  int MESSAGE_MILLIS = 12_000;

  /**
   * Brings the input's tab to the front, without giving it the keyboard.
   *
   * @param keep false for a preview, whose tab the next preview takes over
   */
  GameTab open(TableInput input, boolean keep);

  /** Shows a part, and gives it the keyboard if asked. */
  void showPart(String id, boolean activate);

  /** Whether the theme and the window's keys are Kibitz's own, rather than an IDE's. */
  boolean isStandalone();

  /** Puts a line in the status bar. */
  void say(String message);
}
