package org.kibitz.notation.index;

/** Takes what queries need of each game: any keys, and then its digest. */
public interface Digests {
  /** Adds a well-mixed hash of something in the game, such as a position that it reaches. */
  void key(long key);

  /**
   * Ends a game.
   *
   * @param rules names whatever a query must know to read the digest; few games differ in it
   * @param digest what queries test, in a form of the kind's own; the first bytes are copied
   */
  void add(String rules, byte[] digest, int length);
}
