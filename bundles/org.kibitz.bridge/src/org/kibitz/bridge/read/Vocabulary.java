package org.kibitz.bridge.read;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Vulnerability;

/**
 * Remembers what short words mean, so that each spelling of a call or contract is parsed once and
 * not once a board. Safe for any number of threads: a race only repeats the parsing.
 *
 * @param <T> what the words stand for
 */
public final class Vocabulary<T> {
  public static final Vocabulary<Call> CALLS = new Vocabulary<>(Call::parse);
  public static final Vocabulary<Contract> CONTRACTS = new Vocabulary<>(Contract::parse);
  public static final Vocabulary<Vulnerability> VULNERABILITIES =
      new Vocabulary<>(Vulnerability::parse);

  public static final Vocabulary<Seat> SEATS = new Vocabulary<>(Vocabulary::seat);
  public static final Vocabulary<Integer> TRICKS = new Vocabulary<>(Vocabulary::tricks);

  private static final int SLOT_BITS = 12;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final Parser<T> parser;
  private final Entry<T>[] entries;

  private interface Parser<T> {
    @Nullable
    T parse(String word);
  }

  private record Entry<T>(long key, @Nullable T meaning) {}

  @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
  private Vocabulary(Parser<T> parser) {
    this.parser = parser;
    this.entries = (Entry<T>[]) new Entry<?>[1 << SLOT_BITS];
  }

  /** A seat's initial or name, after any mark of an irregularity. */
  private static @Nullable Seat seat(String word) {
    String name = word.replace("^", "").trim();
    Seat seat = name.isEmpty() ? null : Seat.ofLetter(name.charAt(0));
    return seat != null && (name.length() == 1 || seat.title().equalsIgnoreCase(name))
        ? seat
        : null;
  }

  private static @Nullable Integer tricks(String word) {
    int tricks = Tricks.parse(word, null);
    return tricks < 0 ? null : tricks;
  }

  /** What a range of bytes means, or null. */
  public @Nullable T find(byte[] bytes, int from, int to) {
    if (to - from >= Long.BYTES) {
      return parse(bytes, from, to);
    }
    long key = 1;
    for (int at = from; at < to; at++) {
      key = key << Byte.SIZE | bytes[at] & 0xFF;
    }
    int slot = (int) (key * SPREAD >>> Long.SIZE - SLOT_BITS);
    Entry<T> entry = entries[slot];
    if (entry == null || entry.key() != key) {
      entry = new Entry<>(key, parse(bytes, from, to));
      entries[slot] = entry;
    }
    return entry.meaning();
  }

  private @Nullable T parse(byte[] bytes, int from, int to) {
    byte[] word = Arrays.copyOfRange(bytes, from, to);
    for (int at = 0; at < word.length; at++) {
      word[at] = Lines.isNoBreakSpace(word, at) ? (byte) ' ' : word[at];
    }
    return parser.parse(Board.known(Decoder.UTF_8.decode(word, 0, word.length)));
  }
}
