package org.kibitz.bridge.paste;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.rules.Vulnerability;

/** The address of a deal in Bridge Base Online's handviewer. The deal is in the address itself. */
final class HandviewerLink {
  private static final String SEATS = "swne";

  private HandviewerLink() {}

  /** The LIN of a link, of several on lines of their own, or of encoded LIN alone; else null. */
  static @Nullable String toLin(String text) {
    StringBuilder lin = new StringBuilder();
    for (String line : text.split("\n")) {
      String board = line.trim().isEmpty() ? "" : oneLink(line.trim());
      if (board == null) {
        return null;
      }
      lin.append(board).append('\n');
    }
    return text.isEmpty() ? null : lin.toString();
  }

  private static @Nullable String oneLink(String link) {
    if (link.startsWith("[") || link.indexOf('|') == 2) {
      return null;
    }
    Map<String, String> fields = new HashMap<>();
    String query = link.substring(link.indexOf('?') + 1).replace("&amp;", "&");
    for (String field : query.split("&")) {
      int equals = field.indexOf('=');
      if (equals > 0) {
        fields.put(
            field.substring(0, equals).toLowerCase(Locale.ROOT),
            decode(field.substring(equals + 1)));
      }
    }
    if (fields.containsKey("lin")) {
      return fields.get("lin");
    }
    if (link.toLowerCase(Locale.ROOT).contains("md%7c")) {
      return decode(link);
    }
    for (char seat : SEATS.toCharArray()) {
      if (fields.containsKey(String.valueOf(seat))
          && link.toLowerCase(Locale.ROOT).contains("handviewer")) {
        fields.replaceAll((_, value) -> value.replace('|', '¦'));
        return fromFields(fields);
      }
    }
    return null;
  }

  private static String fromFields(Map<String, String> fields) {
    List<String> names = new ArrayList<>();
    List<String> hands = new ArrayList<>();
    for (char seat : SEATS.toCharArray()) {
      names.add(fields.getOrDefault(seat + "n", "").replace(',', ';'));
      hands.add(fields.getOrDefault(String.valueOf(seat), ""));
    }
    int number = Tricks.number(fields.getOrDefault("b", ""));
    String dealer = fields.getOrDefault("d", "").toLowerCase(Locale.ROOT);
    String vulnerable = number > 0 ? Vulnerability.ofBoard(number).toString() : "";
    int digit = dealer.isEmpty() ? 0 : SEATS.indexOf(dealer.charAt(0)) + 1;
    return "pn|"
        + String.join(",", names)
        + "|md|"
        + digit
        + String.join(",", hands)
        + "|ah|"
        + (number > 0 ? "Board " + number : "")
        + "|sv|"
        + fields.getOrDefault("v", vulnerable)
        + "|"
        + withComments("mb", fields.getOrDefault("a", ""))
        + withComments("pc", fields.getOrDefault("p", ""))
        + "mc|"
        + fields.getOrDefault("c", "")
        + "|";
  }

  /** Calls or cards run together, with comments in braces among them. */
  private static String withComments(String key, String text) {
    return key + "|" + text.replace("{", "|nt|").replace("}", "|" + key + "|") + "|";
  }

  /**
   * Undoes percent-encoding. Links are often only half encoded, which {@link java.net.URLDecoder}
   * refuses; and a plus is a space only in one without {@code %20}, since "5+ cards" is common.
   */
  private static String decode(String text) {
    boolean formEncoded = !text.contains("%20") && !text.contains(" ") && !text.contains("|");
    byte[] bytes = (formEncoded ? text.replace('+', ' ') : text).getBytes(StandardCharsets.UTF_8);
    int length = 0;
    for (int at = 0; at < bytes.length; at++) {
      boolean escape = bytes[at] == '%' && at + 2 < bytes.length;
      int code =
          escape
              ? Character.digit(bytes[at + 1], 16) << 4 | Character.digit(bytes[at + 2], 16)
              : -1;
      bytes[length++] = code < 0 ? bytes[at] : (byte) code;
      at += code < 0 ? 0 : 2;
    }
    return Decoder.UTF_8.decode(bytes, 0, length);
  }
}
