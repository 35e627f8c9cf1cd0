package org.kibitz.bridge.read;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.Play;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Trick;

/**
 * Takes the cards of a board in the order played, and checks each. It keeps seats and cards as
 * numbers, not as a {@link Position}, because checking a large file is mostly this.
 */
public final class Cardplay {
  private static final int MAX_CARDS = Deal.TRICKS * Trick.SIZE;

  private final Faults faults;
  private final List<Draft> drafts = new ArrayList<>();

  /** The cards that each seat is known still to hold. */
  private final long[] held = new long[Trick.SIZE];

  /** The cards that each seat was, or for all we know may have been, dealt. */
  private final long[] possible = new long[Trick.SIZE];

  private final int[] won = new int[2];
  private @Nullable Seat firstLeader;
  private long trumps;
  private long played;
  private long suitLed;

  /** The strength of the trick's best card, over two bits for its seat; 0 before the lead. */
  private int best;

  private int turn;
  private int turns;
  private int lastTurn;
  private int cards;
  private int playable;
  private int legal;
  private boolean unbroken;
  private boolean trusted;
  private boolean lawful;
  private boolean continued;

  private record Draft(int trick, Seat seat, Card card, Irregularity mark, RemarksDraft remarks) {}

  Cardplay(Faults faults) {
    this.faults = faults;
  }

  void clear() {
    drafts.clear();
    firstLeader = null;
    played = 0;
    best = 0;
    turns = 0;
    cards = 0;
    playable = 0;
    legal = 0;
    won[0] = 0;
    won[1] = 0;
    lawful = true;
    continued = false;
  }

  /** Starts the play. Without a strain the cards are only recorded. */
  public void open(Deal deal, @Nullable Strain strain, Seat leader) {
    long unseen = Cards.PACK & ~deal.cards();
    int length = deal.tricks();
    for (int seat = 0; seat < held.length; seat++) {
      held[seat] = deal.hand(Seat.of(seat));
      boolean whole = held[seat] != 0 && Cards.count(held[seat]) == length;
      possible[seat] = whole ? held[seat] : held[seat] | unseen;
    }
    trumps = strain == null ? 0 : strain.trumpCards();
    trusted = strain != null;
    unbroken = trusted;
    firstLeader = leader;
    turn = leader.ordinal();
  }

  /** The ordinal of the seat that plays next. */
  public int turn() {
    return turn;
  }

  /** Whether the seat of this ordinal can have been dealt the card of this index. */
  public boolean mayHold(int seat, int card) {
    return (possible[seat & 3] >>> card & 1) != 0;
  }

  /** Whether that seat is known still to hold a card in the suit of this one. */
  public boolean canFollow(int seat, int card) {
    return (held[seat & 3] & suitOf(card)) != 0;
  }

  private static long suitOf(int card) {
    return (long) Suit.ALL_RANKS << (card & -Suit.BITS);
  }

  /** Gives the coming lead to another seat. */
  public void leadFrom(int seat) {
    if (turns == 0) {
      firstLeader = Seat.of(seat);
    } else if (turn != (seat & 3)) {
      lawful = false;
    }
    turn = seat & 3;
  }

  /**
   * Takes the card of this index from the seat whose turn it is.
   *
   * @param remarks what is said of it, which may still grow; null when text is not kept
   */
  public void play(int card, Irregularity mark, int line, @Nullable RemarksDraft remarks) {
    if (turns >= MAX_CARDS) {
      distrust(line, "the play has more than " + Deal.TRICKS + " tricks");
      return;
    }
    long bit = 1L << card;
    if (best == 0) {
      suitLed = suitOf(card);
    }
    long following = held[turn] & suitLed;
    // Whether a card follows suit, ruffs or wins cannot be predicted, so none of it is a branch.
    long revoking = (following | -following) >> Long.SIZE - 1 & ~suitLed;
    if ((possible[turn] & ~played & ~revoking & bit) == 0) {
      object(Card.ofIndex(card), mark, line);
    }
    if (remarks != null) {
      drafts.add(new Draft(turns / Trick.SIZE, Seat.of(turn), Card.ofIndex(card), mark, remarks));
    }
    int standing = 2 * (int) (trumps >>> card & 1) | (int) (suitLed >>> card & 1);
    best = Math.max(best, (standing * Long.SIZE + card) * Trick.SIZE + turn);
    held[turn] &= ~bit;
    played |= bit;
    cards++;
    lastTurn = turns;
    if (unbroken) {
      playable = cards;
      legal = lawful ? cards : legal;
    }
    pass();
  }

  /** Passes over a turn whose card is not recorded. Nothing after it can be replayed. */
  public void skip() {
    unbroken = false;
    pass();
  }

  private void pass() {
    turn = turn + 1 & 3;
    if ((++turns & 3) == 0 && best != 0) {
      turn = best & 3;
      best = 0;
      won[turn & 1] += unbroken ? 1 : 0;
    }
  }

  private void object(Card card, Irregularity mark, int line) {
    if (!trusted) {
      return;
    }
    String player = "trick " + (turns / Trick.SIZE + 1) + ": " + Seat.of(turn).title();
    if (Cards.contains(played, card)) {
      distrust(line, player + " plays " + card + ", which has been played already");
    } else if (!mayHold(turn, card.index())) {
      distrust(line, player + " does not hold " + card);
    } else if (unbroken) {
      lawful = false;
      if (mark != Irregularity.REVOKE) {
        String led = Suit.of(Long.numberOfTrailingZeros(suitLed) / Suit.BITS).title();
        faults.illegal(line, player + " revokes with " + card + " while holding " + led);
      }
    }
  }

  /** Ends the replay and its checks here, because of damage. Later cards are only recorded. */
  public void distrust(int line, String message) {
    if (trusted) {
      faults.illegal(line, message);
    }
    trusted = false;
    unbroken = false;
  }

  /** Notes that the record breaks off where more is to come. */
  public void toBeContinued() {
    continued = true;
  }

  boolean isContinued() {
    return continued && cards < MAX_CARDS;
  }

  /** Whether there was no revoke and no lead out of turn, either of which can move tricks. */
  boolean isLawful() {
    return lawful;
  }

  /** How many cards are recorded. */
  public int cards() {
    return cards;
  }

  /** How many tricks have a recorded card, counting a part of one. */
  public int tricks() {
    return cards == 0 ? 0 : lastTurn / Trick.SIZE + 1;
  }

  /** The tricks that a side is seen to win. */
  int won(Side side) {
    return won[side.ordinal()];
  }

  /** The remarks on the latest card; null before the first, or when text is not kept. */
  public @Nullable RemarksDraft latest() {
    return drafts.isEmpty() ? null : drafts.get(drafts.size() - 1).remarks();
  }

  Play finish(@Nullable Seat declarer) {
    List<PlayedCard> list = new ArrayList<>();
    for (Draft draft : drafts) {
      Remarks remarks = RemarksDraft.finish(draft.remarks());
      list.add(new PlayedCard(draft.trick(), draft.seat(), draft.card(), draft.mark(), remarks));
    }
    Seat leader = firstLeader == null && declarer != null ? declarer.next() : firstLeader;
    return new Play(leader, list, playable, legal, continued);
  }
}
