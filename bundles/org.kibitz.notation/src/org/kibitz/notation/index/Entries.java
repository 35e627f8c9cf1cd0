package org.kibitz.notation.index;

/** Takes what the index keeps of each game: any words and keys, and then its {@link #end}. */
public interface Entries {
  /** Adds text whose words find the game. */
  void words(String text);

  /** Adds a well-mixed hash of something in the game, such as a position that it reaches. */
  void key(long key);

  /**
   * Ends a game.
   *
   * @param rules names whatever a query must know to read the digest; few games differ in it
   * @param digest what queries test, in a form of the kind's own; the first bytes are copied
   */
  void end(String rules, byte[] digest, int length);
}
