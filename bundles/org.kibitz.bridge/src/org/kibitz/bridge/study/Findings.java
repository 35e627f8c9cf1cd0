package org.kibitz.bridge.study;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.solver.analysis.CardValue;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.solver.analysis.Role;
import org.kibitz.bridge.solver.analysis.Verdict;

/** How the results of cardplay analysis read in every front end. */
public final class Findings {
  private Findings() {}

  /** {@code 1 trick}, {@code 2 tricks}. */
  public static String tricks(int count) {
    return count + (count == 1 ? " trick" : " tricks");
  }

  /** {@code Trick 3: East's ♦4 cost 1 trick (wrong suit)}. */
  public static String mistake(Verdict verdict) {
    String owner = verdict.seat() == verdict.player() ? verdict.seat().title() : "dummy";
    return "Trick "
        + verdict.trick()
        + ": "
        + owner
        + "'s "
        + verdict.card().symbol()
        + " cost "
        + tricks(verdict.cost())
        + " ("
        + verdict.mistake()
        + ")";
  }

  /** {@code Best play gives declarer 9 tricks. Declarer gave away 1 and the defence none.} */
  public static String summary(PlayTrace trace) {
    String best = "Best play gives declarer " + tricks(trace.makeable()) + ".";
    if (trace.verdicts().isEmpty()) {
      return best;
    }
    int byDeclarer = trace.lost(trace.declarer(), Role.DECLARER);
    int byDefence = trace.tricksAfter(trace.verdicts().size()) - trace.makeable() + byDeclarer;
    if (byDeclarer + byDefence == 0) {
      return best + " No card cost a trick.";
    }
    return best
        + " Declarer gave away "
        + (byDeclarer == 0 ? "none" : byDeclarer)
        + " and the defence "
        + (byDefence == 0 ? "none" : byDefence)
        + ".";
  }

  /** The cards that cost nothing, suit by suit: {@code ♠AK ♦8}. */
  public static String freeCards(List<CardValue> values) {
    long free = 0;
    for (CardValue value : values) {
      free |= value.cost() == 0 ? value.card().bit() : 0;
    }
    List<String> suits = new ArrayList<>();
    for (Suit suit : Suit.ALL) {
      if (Cards.length(free, suit) > 0) {
        suits.add(suit.symbol() + Cards.ranks(free, suit));
      }
    }
    return String.join(" ", suits);
  }
}
