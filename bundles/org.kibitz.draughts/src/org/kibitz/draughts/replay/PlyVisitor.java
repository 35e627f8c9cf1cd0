package org.kibitz.draughts.replay;

import org.kibitz.draughts.rules.Board;
import org.kibitz.draughts.rules.Captures;

/** Is shown a main line in order. It must not change the board, nor keep it or the captures. */
public interface PlyVisitor {
  /** Sees the first position, and each that a setup among the moves puts in its place. */
  void setUp(Board board);

  /** Sees a quiet move, and the board after it. */
  void stepped(Board board, int from, int to, boolean crowns);

  /** Sees a capture, which is one route of a list, and the board after it. */
  void captured(Board board, Captures captures, int route);
}
