package org.kibitz.draughts.replay;

/** Why a game is played by the rules that it is. */
public enum Basis {
  /** Its tags name them. */
  TAGGED,
  /** The user named them. */
  CHOSEN,
  /** They fit the moves and positions of the game and its file best. */
  INFERRED
}
