package org.kibitz.bridge.study;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Contract;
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
    return "Trick "
        + verdict.trick()
        + ": "
        + card(verdict)
        + " cost "
        + tricks(verdict.cost())
        + " ("
        + verdict.mistake()
        + ")";
  }

  private static String card(Verdict verdict) {
    String owner = verdict.seat() == verdict.player() ? verdict.seat().title() : "dummy";
    return owner + "'s " + verdict.card().symbol();
  }

  /** What could be made, what each side gave away, and the card or claim that decided it. */
  public static String summary(Board board, PlayTrace trace) {
    return losses(trace) + turningPoint(board, trace) + claim(board, trace);
  }

  /** The last card after which the contract could be made or not, where before it was otherwise. */
  private static String turningPoint(Board board, PlayTrace trace) {
    Contract contract = board.outcome().contract();
    if (contract == null || !board.deal().isComplete()) {
      return "";
    }
    for (int cards = trace.verdicts().size(); cards > 0; cards--) {
      boolean makes = trace.tricksAfter(cards) >= contract.target();
      if (makes != trace.tricksAfter(cards - 1) >= contract.target()) {
        Verdict verdict = trace.verdicts().get(cards - 1);
        String fate = makes ? " let the contract through" : " lost the contract";
        return " At trick " + verdict.trick() + ", " + card(verdict) + fate + ".";
      }
    }
    return "";
  }

  /** Tells of a claim that ends this very play and differs from what was left to be made. */
  private static String claim(Board board, PlayTrace trace) {
    Integer claimed = board.outcome().tricks();
    List<Card> traced = new ArrayList<>();
    trace.verdicts().forEach(verdict -> traced.add(verdict.card()));
    int due = trace.tricksAfter(traced.size());
    boolean asRecorded =
        Study.shortfall(board).isEmpty() && traced.equals(board.play().legalCards());
    return claimed == null || claimed == due || !board.outcome().claimed() || !asRecorded
        ? ""
        : " The result is "
            + tricks(claimed)
            + ", where best play after the last card recorded gives "
            + due
            + ".";
  }

  private static String losses(PlayTrace trace) {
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
