package org.kibitz.ui.widgets;

import java.util.BitSet;

/** Which rows of a long table are selected, and which one the keyboard is on. */
final class RowSelection {
  private final BitSet selected = new BitSet();
  private int anchor;
  private int lead = -1;

  /** The row that the keyboard is on, or -1. */
  int lead() {
    return lead;
  }

  boolean contains(int index) {
    return selected.get(index);
  }

  int[] indices() {
    return selected.stream().toArray();
  }

  /** Selects one row alone, or none for -1. */
  void only(int index) {
    anchor = Math.max(index, 0);
    lead = index;
    selected.clear();
    selected.set(anchor, index >= 0);
  }

  /** Applies a click or a key, with Shift to extend and the platform's main modifier to toggle. */
  void pick(int index, boolean extend, boolean toggle) {
    if (extend) {
      selected.clear();
      selected.set(Math.min(anchor, index), Math.max(anchor, index) + 1);
      lead = index;
    } else if (toggle) {
      selected.flip(index);
      anchor = index;
      lead = index;
    } else {
      only(index);
    }
  }

  void all(int count) {
    selected.set(0, count);
  }
}
