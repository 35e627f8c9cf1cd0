package org.kibitz.bridge.lin;

import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;

/** An entry of a match header's list of results: {@code 4SN=}, {@code 3NWx-1} or {@code PASS}. */
final class ListedResult {
  private ListedResult() {}

  /** What an entry says, or null. */
  static @Nullable Outcome parse(String entry) {
    Contract alone = Contract.parse(entry);
    if (alone != null && alone.isPassedOut()) {
      return Outcome.of(alone, null, -1);
    }
    String text = entry.toUpperCase(Locale.ROOT).replace("NT", "N");
    int margin = Math.max(text.indexOf('='), Math.max(text.indexOf('+'), text.indexOf('-')));
    if (margin < "4SN".length()) {
      return null;
    }
    String marks = text.substring(2, margin);
    String seat = marks.replace("X", "");
    Contract contract = Contract.parse(text.substring(0, 2) + marks.replace(seat, ""));
    Seat declarer = seat.length() == 1 ? Seat.ofLetter(seat.charAt(0)) : null;
    int tricks = Tricks.parse(text.substring(margin), contract);
    if (contract == null || declarer == null || tricks < 0) {
      return null;
    }
    return Outcome.of(contract, declarer, tricks);
  }

  /** The entry for an outcome; empty if it has no result. */
  static String write(Outcome outcome) {
    Contract contract = outcome.contract();
    Seat declarer = outcome.declarer();
    Integer tricks = outcome.tricks();
    if (contract == null || declarer == null || tricks == null) {
      return outcome.isPassedOut() ? "PASS" : "";
    }
    int margin = tricks - contract.target();
    return contract.toString().substring(0, 2)
        + declarer.letter()
        + contract.doubling().letters().toLowerCase(Locale.ROOT)
        + (margin == 0 ? "=" : margin > 0 ? "+" + margin : margin);
  }
}
