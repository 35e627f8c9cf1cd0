package org.kibitz.bridge.board;

import java.util.List;

/** Estimates the memory that a board's text takes, for whoever keeps many boards waiting. */
public final class Footprint {
  private static final int STRING_OVERHEAD_BYTES = 48;

  private Footprint() {}

  /** About how many bytes. */
  public static long of(Board board) {
    long bytes = of(board.introduction()) + of(board.directives());
    for (Tag tag : board.tags()) {
      bytes += of(List.of(tag.name(), tag.value(), tag.section())) + of(tag.comments());
    }
    for (MadeCall made : board.calls()) {
      bytes += of(made.remarks());
    }
    for (PlayedCard played : board.play().cards()) {
      bytes += of(played.remarks());
    }
    return bytes;
  }

  private static long of(Remarks remarks) {
    return of(List.of(remarks.note())) + of(remarks.comments());
  }

  private static long of(List<String> texts) {
    long bytes = 0;
    for (String text : texts) {
      bytes += STRING_OVERHEAD_BYTES + (long) Character.BYTES * text.length();
    }
    return bytes;
  }
}
