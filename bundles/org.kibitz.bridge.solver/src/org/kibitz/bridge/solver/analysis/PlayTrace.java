package org.kibitz.bridge.solver.analysis;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.rules.Seat;

/**
 * How the double-dummy result moved while a deal was played.
 *
 * @param makeable declarer's tricks before the lead
 * @param verdicts one for each card, in the order played
 */
public record PlayTrace(Seat declarer, int makeable, List<Verdict> verdicts) {
  /** Declarer's double-dummy total after a number of cards. */
  public int tricksAfter(int cards) {
    return cards == 0 ? makeable : verdicts.get(cards - 1).tricks();
  }

  /** Declarer's double-dummy total before the lead and after each card. */
  public List<Integer> tricks() {
    List<Integer> tricks = new ArrayList<>();
    for (int cards = 0; cards <= verdicts.size(); cards++) {
      tricks.add(tricksAfter(cards));
    }
    return tricks;
  }

  /** The cards that cost, in the order played. */
  public List<Verdict> mistakes() {
    List<Verdict> mistakes = new ArrayList<>(verdicts);
    mistakes.removeIf(verdict -> verdict.cost() == 0);
    return mistakes;
  }

  /** The tricks that a player gave away in a role. Dummy's count as declarer's. */
  public int lost(Seat player, Role role) {
    int lost = 0;
    for (Verdict verdict : verdicts) {
      lost += verdict.player() == player && verdict.role() == role ? verdict.cost() : 0;
    }
    return lost;
  }
}
