package org.kibitz.bridge.study;

import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.solver.analysis.PlayTrace;

/** Puts a recorded board to the solver. */
public final class Study {
  private Study() {}

  /** The par of a board with this table; null unless the deal is full and vulnerability stated. */
  public static @Nullable Par par(Board board, TrickTable table) {
    Vulnerability vulnerability = board.vulnerability();
    Seat dealer = board.dealer();
    if (vulnerability == null || !board.deal().isComplete()) {
      return null;
    }
    return Par.of(table, vulnerability, dealer == null ? Seat.NORTH : dealer);
  }

  /** Why a deal that is not {@link Deal#isPlayable} is so: what its record gets wrong, if any. */
  public static String flaw(Board board) {
    for (Fault fault : board.faults()) {
      if (fault.kind() != Fault.Kind.ODD) {
        return fault.message();
      }
    }
    return "the four hands must all be given, and be equally long";
  }

  /** Why the {@link #trace} is shorter than the recorded play, or empty if it is not. */
  public static String shortfall(Board board) {
    int legal = board.play().legal();
    return legal == board.play().cards().size()
        ? ""
        : "the analysis stops at trick "
            + (legal / Trick.SIZE + 1)
            + ", where a card is illegal or unknown";
  }

  /** Why a board's cardplay cannot be analysed, or empty if it can, even with no card played. */
  public static String obstacle(Board board) {
    if (!board.deal().isPlayable()) {
      return board.refusal().isEmpty() ? "the four hands are not all known" : board.refusal();
    }
    if (board.outcome().isPassedOut()) {
      return "the board was passed out";
    }
    return board.start() == null ? "the contract or its declarer is not known" : "";
  }

  /**
   * The position before the first lead.
   *
   * @throws IllegalArgumentException with the {@link #obstacle}, if there is one
   */
  public static Position start(Board board) {
    String obstacle = obstacle(board);
    Position start = board.start();
    if (start == null || !obstacle.isEmpty()) {
      throw new IllegalArgumentException(obstacle);
    }
    return start;
  }

  /** The declarer of a board without an {@link #obstacle}: if none is named, the leader's right. */
  public static Seat declarer(Board board) {
    Seat declarer = board.outcome().declarer();
    return declarer != null ? declarer : start(board).leader().plus(-1);
  }

  /** Judges a board's cards, up to any that is unknown or illegal; it has no {@link #obstacle}. */
  public static PlayTrace trace(Board board, Solver solver) {
    return new Analyst(solver, declarer(board)).trace(start(board), board.play().legalCards());
  }
}
