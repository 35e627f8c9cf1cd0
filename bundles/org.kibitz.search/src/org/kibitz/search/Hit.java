package org.kibitz.search;

/** A hit within its block, packed in a long, since a search may have millions. */
final class Hit {
  private static final int GAME_SHIFT = Integer.SIZE;
  private static final int RANK_SHIFT = GAME_SHIFT + Character.SIZE;

  private Hit() {}

  static long of(int game, int ply, int rank) {
    return (long) rank << RANK_SHIFT | (long) game << GAME_SHIFT | ply;
  }

  /** Its game in the block, from 0. */
  static int game(long hit) {
    return (char) (hit >>> GAME_SHIFT);
  }

  static int ply(long hit) {
    return (int) hit;
  }

  static int rank(long hit) {
    return (int) (hit >>> RANK_SHIFT);
  }
}
