package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.bridge.solver.Solver;

/**
 * A moment of a deal as somebody chooses to see it.
 *
 * @param bottom the seat nearest the viewer
 * @param hidden the seats whose cards lie face down
 * @param values declarer's double-dummy tricks after each legal card; empty without analysis
 */
public record Scene(
    Board board, BridgeStep step, Seat bottom, Set<Seat> hidden, Map<Card, Integer> values) {

  /** From South, with all hands open and no analysis. */
  public static Scene of(Board board, BridgeStep step) {
    return new Scene(board, step, Seat.SOUTH, Set.of(), Map.of());
  }

  public Scene seenFrom(Seat seat) {
    return new Scene(board, step, seat, hidden, values);
  }

  /** As one player sees it: that hand, and dummy once the lead is made. */
  public Scene watching(Seat seat) {
    return hiding(other -> other != seat).seenFrom(seat);
  }

  /**
   * As a problem is set: without the hands that its Hidden tag names, until the end of a play that
   * goes beyond the first trick. Dummy is faced once the lead is made.
   */
  public Scene asProblem() {
    Position position = step.position();
    boolean played = step.ply() == board.play().playable() && step.ply() > Trick.SIZE;
    return played || position != null && position.isOver() ? this : hiding(board::isHidden);
  }

  private Scene hiding(Predicate<Seat> concealed) {
    Set<Seat> seats = EnumSet.allOf(Seat.class);
    seats.removeIf(concealed.negate());
    Seat declarer = board.outcome().declarer();
    if (declarer != null && step.ply() > 0) {
      seats.remove(declarer.partner());
    }
    return new Scene(board, step, bottom, seats, values);
  }

  /** With the value of each legal card, if all hands are known. This may take a while. */
  public Scene solved(Solver solver) {
    Position position = step.position();
    if (position == null || position.isOver() || !board.deal().isPlayable()) {
      return this;
    }
    return new Scene(board, step, bottom, hidden, solver.cardValues(position, declaringSide()));
  }

  /** Declarer's side; in an ending that names no declarer, North–South. */
  public Side declaringSide() {
    Seat declarer = board.outcome().declarer();
    return declarer == null ? Side.NORTH_SOUTH : declarer.side();
  }

  /** Whether a seat's cards are known and lie face up. */
  public boolean shows(Seat seat) {
    return board.deal().isKnown(seat) && !hidden.contains(seat);
  }

  /** The cards that a seat still holds. */
  public long hand(Seat seat) {
    Position position = step.position();
    return (position == null ? board.deal() : position.deal()).hand(seat);
  }

  /** Who plays next, or null if nobody does. */
  public @Nullable Seat turn() {
    Position position = step.position();
    return position == null || position.isOver() ? null : position.turn();
  }

  /** The card that a seat has in the trick on the table, or null. */
  public @Nullable Card played(Seat seat) {
    Trick trick = step.trick();
    return trick == null ? null : trick.cardOf(seat);
  }

  /** Who won the trick on the table; null while it is incomplete. */
  public @Nullable Seat winner() {
    Trick trick = step.trick();
    Position position = step.position();
    return trick == null || position == null || !trick.isComplete()
        ? null
        : trick.winner(position.strain());
  }

  /** A card's value against the contract, such as {@code +1}; in an ending, declarer's tricks. */
  public String valueText(Card card) {
    Contract contract = board.outcome().contract();
    int tricks = values.getOrDefault(card, 0);
    boolean whole = contract != null && board.deal().isComplete();
    return contract != null && whole
        ? Wording.margin(tricks - contract.target())
        : String.valueOf(tricks);
  }

  /** Whether no legal card is better for the player whose turn it is. */
  public boolean isBest(Card card) {
    Seat turn = turn();
    boolean declaring = turn != null && turn.side() == declaringSide();
    int best = declaring ? Collections.max(values.values()) : Collections.min(values.values());
    return values.getOrDefault(card, -1) == best;
  }

  /** All that can be seen, in words. */
  public String description() {
    List<String> parts =
        new ArrayList<>(List.of(Captions.contract(board), Captions.conditions(board)));
    for (Seat seat : Seat.ALL) {
      List<String> suits = new ArrayList<>();
      for (Suit suit : Suit.ALL) {
        String ranks = String.join(" ", Cards.ranks(hand(seat), suit).split("")).replace("T", "10");
        suits.add(suit.title() + " " + (ranks.isEmpty() ? "none" : ranks));
      }
      Card card = played(seat);
      parts.add(
          seat.title()
              + ": "
              + (shows(seat) ? String.join(", ", suits) : "not shown")
              + (card == null ? "" : "; played " + card.symbol()));
    }
    Position position = step.position();
    Seat turn = turn();
    parts.add(position == null ? "" : Captions.tricks(position));
    parts.add(turn == null ? "" : turn.title() + " to play");
    if (turn != null && !hidden.contains(turn)) {
      values.keySet().forEach(card -> parts.add(card.symbol() + " gives " + valueText(card)));
    }
    parts.add(
        board.calls().isEmpty()
            ? ""
            : board.calls().stream()
                .map(Captions::call)
                .collect(Collectors.joining(" ", "Auction: ", "")));
    return Captions.join(". ", parts.toArray(String[]::new)) + ".";
  }
}
