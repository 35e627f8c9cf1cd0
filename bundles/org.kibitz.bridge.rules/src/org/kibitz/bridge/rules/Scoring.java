package org.kibitz.bridge.rules;

import java.util.List;

/** Duplicate scores (Law 77), IMPs and matchpoints (Law 78). */
public final class Scoring {
  private static final int GAME = 100;

  /** The least difference in points that earns 1 IMP, 2 IMPs and so on. */
  private static final int[] IMP_STEPS = {
    20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000,
    2250, 2500, 3000, 3500, 4000
  };

  private Scoring() {}

  /** Declarer's score for taking this many tricks in all; negative when the contract fails. */
  public static int score(Contract contract, boolean vulnerable, int tricks) {
    if (contract.isPassedOut()) {
      return 0;
    }
    int margin = tricks - contract.target();
    return margin < 0
        ? -penalty(contract.doubling(), vulnerable, -margin)
        : made(contract, vulnerable, margin);
  }

  /** The same score from North–South's side. */
  public static int northSouthScore(
      Contract contract, Seat declarer, Vulnerability vulnerability, int tricks) {
    return declarer.side().signed(score(contract, vulnerability.includes(declarer), tricks));
  }

  private static int made(Contract contract, boolean vulnerable, int overtricks) {
    int perTrick = contract.strain().isMinor() ? 20 : 30;
    int factor = contract.doubling().factor();
    int firstTrickExtra = contract.strain() == Strain.NO_TRUMP ? 10 : 0;
    int trickScore = (contract.level() * perTrick + firstTrickExtra) * factor;
    int score = trickScore + bonus(contract.level(), trickScore, vulnerable);
    if (contract.doubling() == Doubling.UNDOUBLED) {
      return score + overtricks * perTrick;
    }
    return score + 25 * factor + overtricks * (vulnerable ? 100 : 50) * factor;
  }

  private static int bonus(int level, int trickScore, boolean vulnerable) {
    if (trickScore < GAME) {
      return 50;
    }
    int slam = Math.max(0, level - 5);
    return vulnerable ? 500 + 750 * slam : 300 + 500 * slam;
  }

  private static int penalty(Doubling doubling, boolean vulnerable, int undertricks) {
    if (doubling == Doubling.UNDOUBLED) {
      return undertricks * (vulnerable ? 100 : 50);
    }
    int doubled =
        vulnerable
            ? 300 * undertricks - 100
            : 200 * undertricks - 100 + 100 * Math.max(0, undertricks - 3);
    return doubled * doubling.factor() / 2;
  }

  /** The IMPs for a difference in points, with its sign. */
  public static int imps(int difference) {
    int imps = 0;
    while (imps < IMP_STEPS.length && Math.abs(difference) >= IMP_STEPS[imps]) {
      imps++;
    }
    return difference < 0 ? -imps : imps;
  }

  /**
   * Two matchpoints for each of the other tables' scores that this one beats, and one for a tie.
   */
  public static int matchpoints(int score, List<Integer> others) {
    int matchpoints = 0;
    for (int other : others) {
      matchpoints += 1 + Integer.signum(Integer.compare(score, other));
    }
    return matchpoints;
  }

  /** {@link #matchpoints} as a percentage of the top; 50 when there is no other table. */
  public static double percentage(int score, List<Integer> others) {
    return others.isEmpty() ? 50 : 50.0 * matchpoints(score, others) / others.size();
  }
}
