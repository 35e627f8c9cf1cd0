package org.kibitz.draughts.pdn;

import java.util.stream.IntStream;
import org.kibitz.draughts.rules.Grid;

/** A square as it is written, packed into an int before any board gives it a meaning. */
public final class SquareCode {
  /** Every code is below this. */
  static final int LIMIT = 1024;

  /** Numbers are their own codes, up to this; higher ones are on no board, and are read as it. */
  static final int HIGHEST_NUMBER = 255;

  private static final int LETTERED = 256;
  private static final int FILE_ALONE = 512;
  private static final int RANKS = 16;

  private SquareCode() {}

  static int lettered(int file, int rank) {
    return LETTERED + file * RANKS + Math.min(rank, RANKS - 1);
  }

  /** The start of a Russian short move, such as the g of gf4. */
  static int fileAlone(int file) {
    return FILE_ALONE + file;
  }

  /** Whether it is written with a letter. */
  public static boolean isAlgebraic(int code) {
    return code >= LETTERED;
  }

  /** The file, from 0, if that is all that is written; else -1. */
  public static int onlyFile(int code) {
    return code >= FILE_ALONE ? code - FILE_ALONE : -1;
  }

  /** For each code, the square that it names on a board, or {@link Grid#NONE}. */
  public static int[] squares(Grid grid) {
    return IntStream.range(0, LIMIT).map(code -> square(code, grid)).toArray();
  }

  private static int square(int code, Grid grid) {
    if (code < LETTERED) {
      return grid.numbered(code);
    }
    return code < FILE_ALONE
        ? grid.lettered((code - LETTERED) / RANKS, code % RANKS - 1)
        : Grid.NONE;
  }

  /** Its text, in lower case and without leading zeros. */
  public static String name(int code) {
    if (code < LETTERED) {
      return Integer.toString(code);
    }
    return code < FILE_ALONE
        ? Character.toString('a' + (code - LETTERED) / RANKS) + code % RANKS
        : Character.toString('a' + onlyFile(code));
  }
}
