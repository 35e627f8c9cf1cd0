package org.kibitz.notation.table;

/**
 * Where a game is in its source.
 *
 * @param number its place among the file's games, from 1
 * @param offset the byte at which reading it starts
 * @param context a number by which the reader that scanned the game finds what the game takes from
 *     earlier ones, or 0; it means nothing to another reader
 */
public record Place(int number, long offset, int context) {
  /** The start of a file. */
  public static final Place FIRST = new Place(1, 0, 0);
}
