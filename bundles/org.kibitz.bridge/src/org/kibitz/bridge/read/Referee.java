package org.kibitz.bridge.read;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.rules.Vulnerability;

/**
 * Judges one board at a time, whatever its format. A reader gives it the hands, the calls, the
 * contract, the cards and the result, in that order; it works out what they leave unsaid and notes
 * the faults. It is reused from board to board, so that a check allocates next to nothing.
 */
public final class Referee {
  private final Faults faults = new Faults();
  private final Dealing dealing = new Dealing(faults);
  private final Bidding bidding = new Bidding(faults);
  private final Cardplay cardplay = new Cardplay(faults);

  private Deal deal = Deal.UNKNOWN;
  private boolean ownDeal;
  private @Nullable Seat dealer;
  private @Nullable Vulnerability vulnerability;
  private @Nullable Contract contract;
  private @Nullable Strain strain;
  private @Nullable Seat declarer;
  private int tricks;

  /**
   * Starts the board that a lexer is at.
   *
   * @param keepText whether {@link #board} will be asked for
   */
  public void open(Lexer lexer, boolean keepText) {
    faults.clear();
    dealing.clear();
    bidding.clear(keepText);
    cardplay.clear();
    deal = Deal.UNKNOWN;
    ownDeal = false;
    dealer = null;
    vulnerability = null;
    contract = null;
    strain = null;
    declarer = null;
    tricks = -1;
    if (lexer.isOversized()) {
      faults.oversized(lexer.firstLine(), lexer.refusal());
    }
  }

  public Faults faults() {
    return faults;
  }

  public Dealing dealing() {
    return dealing;
  }

  public Bidding bidding() {
    return bidding;
  }

  public Cardplay cardplay() {
    return cardplay;
  }

  /**
   * Takes the hands.
   *
   * @param own false if they are carried over from the board before
   */
  public void deal(Deal hands, boolean own) {
    deal = hands;
    ownDeal = own;
  }

  public Deal deal() {
    return deal;
  }

  /** Whether the board's own record gives all 52 cards. */
  public boolean hasCompleteDeal() {
    return ownDeal && deal.isComplete();
  }

  /** Takes the dealer and the vulnerability, as far as they are known. */
  public void conditions(@Nullable Seat seat, @Nullable Vulnerability vulnerable) {
    dealer = seat;
    vulnerability = vulnerable;
  }

  /** Takes what the record states, after the calls; the auction gives what it does not. */
  public void contract(@Nullable Contract stated, @Nullable Seat statedDeclarer) {
    boolean settled = bidding.isSettled();
    Contract known = stated == null && settled ? bidding.auction().contract() : stated;
    contract = known;
    boolean passedOut = known != null && known.isPassedOut();
    strain = known == null || passedOut ? null : known.strain();
    declarer = statedDeclarer == null && settled ? bidding.auction().declarer() : statedDeclarer;
    if (passedOut) {
      declarer = null;
    }
  }

  /** Takes the trumps and declarer of an end position, in place of a contract. */
  public void ending(Strain trumps, @Nullable Seat seat) {
    strain = trumps;
    declarer = seat;
  }

  public @Nullable Contract contract() {
    return contract;
  }

  public @Nullable Strain strain() {
    return strain;
  }

  public @Nullable Seat declarer() {
    return declarer;
  }

  /** Whether the hands are those of an end position. */
  public boolean isEnding() {
    return deal.cards() != 0 && deal.tricks() < Deal.TRICKS;
  }

  /** The tricks that the record plays for. */
  public int length() {
    return contract == null && isEnding() ? deal.tricks() : Deal.TRICKS;
  }

  /**
   * Takes declarer's total, after the cards; a finished play gives it if the record does not.
   *
   * @param stated the total, or -1
   * @param adjusted whether the record says that it is not what was really won
   */
  public void result(int stated, boolean adjusted, int line) {
    Contract bid = contract;
    Seat seat = declarer;
    if (cardplay.isContinued() || bid != null && bid.isPassedOut()) {
      return;
    }
    tricks = stated;
    if (seat == null) {
      return;
    }
    int least = cardplay.won(seat.side());
    int most = length() - cardplay.won(seat.side().opponents());
    if (stated < 0) {
      tricks = least == most ? least : -1;
    } else if ((stated < least || stated > most) && !adjusted && cardplay.isLawful()) {
      String bound =
          least == most ? "" + least : stated < least ? "at least " + least : "at most " + most;
      faults.illegal(
          line, "the result gives declarer " + stated + " tricks, but the play " + bound);
    }
  }

  public Outcome outcome() {
    boolean claimed =
        tricks >= 0 && cardplay.cards() > 0 && cardplay.cards() < Trick.SIZE * length();
    return new Outcome(contract, strain, declarer, tricks < 0 ? null : tricks, claimed);
  }

  /** The board, with the text that the reader has gathered. */
  public Board board(List<Tag> tags, List<String> introduction, List<String> directives) {
    return new Board(
        tags,
        deal,
        dealer,
        vulnerability,
        bidding.finish(),
        cardplay.finish(declarer),
        outcome(),
        introduction,
        directives,
        faults.list());
  }
}
