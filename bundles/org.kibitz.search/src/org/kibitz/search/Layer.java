package org.kibitz.search;

/**
 * The two readings of a file, each stored and sealed by itself. Words come first, since they are
 * ready in half the time, and many searches need nothing else.
 */
enum Layer {
  /** Each game's words and its row of the table. */
  WORDS,
  /** Each game's digest and keys. */
  DIGESTS
}
