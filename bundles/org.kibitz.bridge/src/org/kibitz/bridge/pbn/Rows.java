package org.kibitz.bridge.pbn;

import java.util.List;
import java.util.regex.Pattern;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.read.Lines;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Seat;

/** Tells a row of a section from the titles and statistics that stand between games. */
final class Rows {
  private static final int MAX_CALL_BYTES = "Pass".length() + 1;
  private static final int MAX_ROW_BYTES = 100;
  private static final Pattern OPTIMUM_RESULT = Pattern.compile("[NESW] +(NT|[SHDC]) +[0-9]+ ");
  private static final Pattern COSTS =
      Pattern.compile("((([0-9a-d?]*[.]){3}[0-9a-d?]*|[*][+]?|-) +){1,4}");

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
      // The annotator may replace these rows, so nothing else must be taken for one.
      case "DoubleDummyPlay" -> COSTS.matcher(line(bytes, from)).matches();
      case "OptimumResultTable" -> OPTIMUM_RESULT.matcher(line(bytes, from)).matches();
      default -> tag.endsWith("Table") && (sign || isCell(word));
    };
  }

  private static String line(byte[] bytes, int from) {
    int to = Math.min(Lines.end(bytes, from), from + MAX_ROW_BYTES);
    return Decoder.UTF_8.decode(bytes, from, to).trim() + " ";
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
