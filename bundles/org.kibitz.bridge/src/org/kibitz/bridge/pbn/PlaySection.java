package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.read.Cardplay;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.read.Referee;
import org.kibitz.bridge.read.RemarksDraft;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.rules.Wording;

/** Reads the cards under a Play tag (PBN §3.6), and turns its columns into the order of play. */
final class PlaySection {
  private static final String ROTATED =
      "a row of the play starts at the wrong seat; its cards are given to their holders";

  private static final int COLUMNS = Trick.SIZE;
  private static final int NO_CARD = -1;

  private final Section section;
  private final Annotations annotations;
  private final Referee referee;
  private final Cardplay cardplay;

  private final int[] cards = new int[COLUMNS];
  private final int[] lines = new int[COLUMNS];
  private final Irregularity[] marks = new Irregularity[COLUMNS];
  private final List<RemarksDraft> remarks = new ArrayList<>();
  private Irregularity pending = Irregularity.NONE;
  private @Nullable RemarksDraft latest;
  private boolean keepsText;
  private boolean rotated;
  private int firstColumn;
  private int filled;
  private int rows;

  PlaySection(Section section, Annotations annotations, Referee referee) {
    this.section = section;
    this.annotations = annotations;
    this.referee = referee;
    this.cardplay = referee.cardplay();
  }

  /** Reads the open section, whose first column is this seat's. */
  void read(Seat first, Seat leader, boolean keepText) {
    cardplay.open(referee.deal(), referee.strain(), leader);
    keepsText = keepText;
    firstColumn = first.ordinal();
    filled = 0;
    rows = 0;
    rotated = false;
    latest = null;
    remarks.clear();
    pending = Irregularity.NONE;
    byte[] bytes = section.bytes;
    boolean open = true;
    for (int letter = section.peek(); letter != Section.END; letter = section.peek()) {
      int card = Letters.card(bytes[section.at], bytes[section.at + 1]);
      if (card >= 0 && open && bytes[section.at + 2] <= ' ') {
        section.at += 2;
        column(card);
        plainCards(bytes);
      } else if (!annotations.read(letter, latest)) {
        open = other(letter, open);
      }
    }
    if (filled > 0) {
      row();
    }
  }

  /** Takes the cards that follow on the line with one space before each, as nearly all do. */
  private void plainCards(byte[] bytes) {
    int at = section.at;
    int card;
    while (bytes[at] == ' '
        && (card = Letters.card(bytes[at + 1], bytes[at + 2])) >= 0
        && bytes[at + 3] <= ' ') {
      column(card);
      at += 3;
    }
    section.at = at;
  }

  /** Takes any token but a plain card, and tells whether more cards may follow. */
  private boolean other(int letter, boolean open) {
    if (letter == '^') {
      pending = annotations.irregularity();
      return open;
    }
    int from = section.word();
    if (!open || letter == '*' || letter == ',') {
      return open && letter == ',';
    }
    int card = NO_CARD;
    if (letter == '+') {
      cardplay.toBeContinued();
    } else if (letter == '-') {
      section.take('-');
    } else {
      String word = section.text(from, section.at);
      card = Letters.card(word);
      if (card < 0 && !"-".equals(Wording.typed(word))) {
        return unknown(word);
      }
    }
    column(card);
    return true;
  }

  private boolean unknown(String word) {
    if (rows >= Deal.TRICKS) {
      referee.faults().unread(section.line, Faults.quote(word) + " after the play is not a card");
      return false;
    }
    referee.faults().illegal(section.line, Faults.quote(word) + " is not a card");
    column(NO_CARD);
    return true;
  }

  private void column(int card) {
    if (filled == COLUMNS) {
      row();
    }
    cards[filled] = card;
    lines[filled] = section.line;
    marks[filled++] = pending;
    pending = Irregularity.NONE;
    if (keepsText) {
      RemarksDraft draft = new RemarksDraft();
      remarks.add(draft);
      latest = card == NO_CARD ? latest : draft;
    }
  }

  private void row() {
    int first = seatOfFirstColumn();
    if (rows++ == 0 && !canLead(cardplay.turn() - first & 3, first)) {
      cardplay.leadFrom(first);
    }
    for (int column = 0; column < filled; column++) {
      if (marks[column] == Irregularity.LEAD_OUT_OF_TURN) {
        cardplay.leadFrom(first + column);
      }
    }
    int leader = cardplay.turn() - first;
    for (int turn = 0; turn < COLUMNS; turn++) {
      int column = leader + turn & 3;
      if (column >= filled || cards[column] == NO_CARD) {
        cardplay.skip();
      } else {
        cardplay.play(
            cards[column], marks[column], lines[column], keepsText ? remarks.get(column) : null);
      }
    }
    filled = 0;
    remarks.clear();
  }

  /**
   * Whether the first trick makes sense when led from this column: else the tag names the leader.
   */
  private boolean canLead(int leader, int first) {
    if (leader == 0) {
      return true;
    }
    if (leader >= filled || cards[leader] == NO_CARD) {
      return false;
    }
    for (int column = 0; column < filled; column++) {
      boolean discards =
          cards[column] != NO_CARD && cards[column] / Suit.BITS != cards[leader] / Suit.BITS;
      if (discards && cardplay.canFollow(first + column, cards[leader])) {
        return false;
      }
    }
    return true;
  }

  /** The tag's seat, unless the holders of the cards show that the row starts elsewhere. */
  private int seatOfFirstColumn() {
    // A last trick set out with spaces for dashes starts with its leader's card.
    boolean shortRow = filled < COLUMNS && cards[0] != NO_CARD;
    if (shortRow && rows > 0 && fits(cardplay.turn())) {
      return cardplay.turn();
    }
    for (int shift = 0; shift < COLUMNS; shift++) {
      if (fits(firstColumn + shift)) {
        if (shift > 0 && !rotated && !shortRow) {
          rotated = true;
          referee.faults().odd(lines[0], ROTATED);
        }
        return firstColumn + shift;
      }
    }
    return firstColumn;
  }

  private boolean fits(int first) {
    for (int column = 0; column < filled; column++) {
      if (cards[column] != NO_CARD && !cardplay.mayHold(first + column, cards[column])) {
        return false;
      }
    }
    return true;
  }
}
