package org.kibitz.bridge.search;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Doubling;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Suit;

/**
 * What the index keeps of a deal, and a view of it that one thread moves from deal to deal.
 *
 * <p>Three bytes hold the points and suit lengths of each hand. The dealer, the opener and the
 * calls follow, and then four bytes for each table: the deal's own, or else those of its traveller.
 * Seats, suits and strains are given by their ordinals.
 */
final class Digest {
  /** Stands for whatever the file does not tell. */
  static final int UNKNOWN = -1;

  /** Every {@link #code(Contract)} is below this. */
  static final int CONTRACTS = (Call.MAX_LEVEL + 1) * Strain.ALL.size() * Doubling.values().length;

  private static final int DOUBLINGS = Doubling.values().length;
  private static final int HAND_BYTES = 3;
  private static final int LENGTH_BITS = 4;
  private static final int DEALER = Seat.ALL.size() * HAND_BYTES;
  private static final int OPENER = DEALER + 1;
  private static final int CALLS = OPENER + 1;
  private static final int END_OF_CALLS = -1;
  private static final int TABLE_BYTES = 4;

  private byte[] bytes = {};
  private int start;
  private int end;
  private int table;

  static byte[] write(Board board, List<TravellerLine> traveller) {
    var out =
        ByteBuffer.allocate(
            CALLS + board.calls().size() + 1 + (traveller.size() + 1) * TABLE_BYTES);
    Deal deal = board.deal().completed();
    for (Seat seat : Seat.ALL) {
      long hand = deal.hand(seat);
      int lengths = 0;
      for (Suit suit : Suit.ALL) {
        lengths |= Cards.length(hand, suit) << LENGTH_BITS * suit.ordinal();
      }
      out.put((byte) (Cards.count(hand) == Deal.TRICKS ? Cards.points(hand) : UNKNOWN));
      out.putChar((char) lengths);
    }
    Seat opener = null;
    for (MadeCall made : board.calls()) {
      opener = opener == null && made.call().isBid() ? made.seat() : opener;
    }
    out.put(code(board.dealer())).put(code(opener));
    board.calls().forEach(made -> out.put((byte) code(made.call())));
    out.put((byte) END_OF_CALLS);
    if (board.outcome().contract() != null || traveller.isEmpty()) {
      List<PlayedCard> cards = board.play().cards();
      boolean led =
          !cards.isEmpty()
              && cards.getFirst().trick() == 0
              && cards.getFirst().seat() == board.play().leader();
      write(board.outcome(), led ? cards.getFirst().card() : null, out);
    } else {
      traveller.forEach(line -> write(line.outcome(), lead(line), out));
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private static void write(Outcome outcome, @Nullable Card lead, ByteBuffer out) {
    Contract contract = outcome.contract();
    Integer tricks = outcome.tricks();
    boolean passed = outcome.isPassedOut();
    out.put((byte) (contract == null ? UNKNOWN : code(contract)));
    out.put(code(passed ? null : outcome.declarer()));
    out.put((byte) (tricks == null || contract == null || passed ? UNKNOWN : tricks));
    out.put((byte) (lead == null ? UNKNOWN : lead.index()));
  }

  private static @Nullable Card lead(TravellerLine line) {
    int card = Letters.card(line.cells().getOrDefault("Lead", ""));
    return card < 0 ? null : Card.ofIndex(card);
  }

  private static byte code(@Nullable Seat seat) {
    return (byte) (seat == null ? UNKNOWN : seat.ordinal());
  }

  static int code(Call call) {
    if (call.isBid()) {
      return call.level() * Strain.ALL.size() + call.strain().ordinal();
    }
    return call == Call.PASS ? 0 : call == Call.DOUBLE ? 1 : 2;
  }

  static int code(Contract contract) {
    int bid = contract.level() * Strain.ALL.size() + contract.strain().ordinal();
    return contract.isPassedOut() ? 0 : bid * DOUBLINGS + contract.doubling().ordinal();
  }

  static Contract contract(int code) {
    Strain strain = Strain.ALL.get(code / DOUBLINGS % Strain.ALL.size());
    return level(code) == 0
        ? Contract.PASSED_OUT
        : new Contract(level(code), strain, Doubling.values()[code % DOUBLINGS]);
  }

  private static int level(int contract) {
    return contract / DOUBLINGS / Strain.ALL.size();
  }

  /** One suit's length among {@link #lengths}. */
  static int length(int lengths, int suit) {
    return lengths >> LENGTH_BITS * suit & (1 << LENGTH_BITS) - 1;
  }

  /** Moves to a deal's first table. */
  void open(byte[] digest, int from, int to) {
    bytes = digest;
    start = from;
    end = to;
    table = from + CALLS;
    while (digest[table] != END_OF_CALLS) {
      table++;
    }
    table++;
  }

  /** Moves to the deal's next table, and tells whether it has one. */
  boolean nextTable() {
    table += TABLE_BYTES;
    return table < end;
  }

  /** The high-card points of a hand, which is unknown unless it has thirteen cards. */
  int points(int seat) {
    return bytes[start + seat * HAND_BYTES];
  }

  /** The suit lengths of a hand, packed so that those of two hands can be added. */
  int lengths(int seat) {
    int at = start + seat * HAND_BYTES + 1;
    return (bytes[at] & 0xFF) << Byte.SIZE | bytes[at + 1] & 0xFF;
  }

  int dealer() {
    return bytes[start + DEALER];
  }

  int opener() {
    return bytes[start + OPENER];
  }

  /** The code of a call, which is unknown just after the last. */
  int call(int index) {
    return bytes[start + CALLS + index];
  }

  int contract() {
    return bytes[table];
  }

  int declarer() {
    return bytes[table + 1];
  }

  int tricks() {
    return bytes[table + 2];
  }

  /** The tricks beyond the contract, given that {@link #tricks} is known. */
  int overtricks() {
    return tricks() - Contract.BOOK - level(contract());
  }

  /** The {@link Card#index} of the opening lead. */
  int lead() {
    return bytes[table + 3];
  }
}
