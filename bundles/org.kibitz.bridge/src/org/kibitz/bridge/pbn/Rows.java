package org.kibitz.bridge.pbn;

import java.util.List;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.read.Lines;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Seat;

/** Tells a row of a section from the titles and statistics that stand between games. */
final class Rows {
  private static final int MAX_CALL_BYTES = "Pass".length() + 1;

  private Rows() {}

  /** Whether a line, in a lexer's buffer, starts as a row under a tag of this name does. */
  static boolean startsRow(String tag, byte[] bytes, int lineStart) {
    int from = Lines.afterSpaces(bytes, lineStart);
    int to = from;
    while (to - from <= MAX_CALL_BYTES && !endsWord(bytes, to)) {
      to++;
    }
    String word = Decoder.UTF_8.decode(bytes, from, to);
    boolean sign = List.of("-", "--", "*", "+").contains(word) || word.startsWith("^");
    return switch (tag) {
      case "Auction" -> sign || "AP".equalsIgnoreCase(word) || Call.parse(word) != null;
      case "Play" -> sign || Letters.card(word) >= 0;
      case "DoubleDummyPlay" -> sign || word.contains(".") || "*+".equals(word);
      default -> tag.endsWith("Table") && (sign || isCell(word));
    };
  }

  private static boolean isCell(String word) {
    return word.startsWith("\"")
        || Tricks.number(word) >= 0
        || word.length() == 1 && Seat.ofLetter(word.charAt(0)) != null;
  }

  private static boolean endsWord(byte[] bytes, int at) {
    return bytes[at] >= 0 && bytes[at] <= ' '
        || "!?={$;".indexOf(bytes[at]) >= 0
        || Lines.isNoBreakSpace(bytes, at);
  }
}
