package org.kibitz.bridge.read;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.board.Fault;

/** The faults of the board being read. */
public final class Faults {
  /** A board reports at most this many faults, and beyond them only its first illegal one. */
  public static final int MAX_FAULTS = 20;

  private static final int MAX_QUOTED = 40;

  private final List<Fault> found = new ArrayList<>();
  private boolean illegal;

  /** Text from a file as a message quotes it, cut short if it is long. */
  public static String quote(String text) {
    return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "…" : text) + '"';
  }

  void clear() {
    found.clear();
    illegal = false;
  }

  /** Reports something that is read although the standard forbids it. */
  public void odd(int line, String message) {
    // One place is kept free, so that a board with something left out never seems sound.
    if (found.size() < MAX_FAULTS - 1) {
      found.add(new Fault(line, Fault.Kind.ODD, message));
    }
  }

  /** Reports something that is left out. */
  public void unread(int line, String message) {
    if (found.size() < MAX_FAULTS) {
      found.add(new Fault(line, Fault.Kind.UNREAD, message));
    }
  }

  /** Reports a breach of the laws, a contradiction or damage. */
  public void illegal(int line, String message) {
    if (found.size() < MAX_FAULTS || !illegal) {
      found.add(new Fault(line, Fault.Kind.ILLEGAL, message));
    }
    illegal = true;
  }

  void oversized(int line, String message) {
    found.add(new Fault(line, Fault.Kind.OVERSIZED, message));
    illegal = true;
  }

  public boolean isEmpty() {
    return found.isEmpty();
  }

  public boolean isLegal() {
    return !illegal;
  }

  /** The faults by line. */
  public List<Fault> list() {
    List<Fault> sorted = new ArrayList<>(found);
    sorted.sort((one, other) -> Integer.compare(one.line(), other.line()));
    return sorted;
  }
}
