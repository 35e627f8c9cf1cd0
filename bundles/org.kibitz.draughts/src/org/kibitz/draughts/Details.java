package org.kibitz.draughts;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.kibitz.draughts.pdn.Comments;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.GameCutter;
import org.kibitz.draughts.pdn.Header;
import org.kibitz.draughts.rules.Side;

/** What a game's tags say, as text that outlives the buffer. */
final class Details {
  private static final int LONGEST_HEADING = 300;

  final Map<String, String> tags;
  final String result;

  private final Map<Field, String> texts = new EnumMap<>(Field.class);
  private final Map<Field, String> names = new EnumMap<>(Field.class);

  Details(GameCutter cutter, Side starter) {
    Header header = cutter.header();
    tags = Collections.unmodifiableMap(header.all());
    result = cutter.result();
    for (Field field : Field.values()) {
      String name = header.nameOf(field);
      if (name != null) {
        names.put(field, name);
        texts.put(field, header.text(field));
      }
    }
    texts.put(Field.WHITE, header.text(Players.name(header, Side.WHITE, starter)));
    texts.put(Field.BLACK, header.text(Players.name(header, Side.BLACK, starter)));
    texts.put(Field.WHITE_ELO, header.text(Players.rating(header, Side.WHITE, starter)));
    texts.put(Field.BLACK_ELO, header.text(Players.rating(header, Side.BLACK, starter)));
  }

  /** A field's text under whatever name it has, or empty. */
  String text(Field field) {
    return texts.getOrDefault(field, "");
  }

  /**
   * The same for a heading: cut short, and empty if it only says that nothing is known, as ? does.
   */
  String known(Field field) {
    String text = text(field);
    return text.chars().allMatch(c -> "?-. ".indexOf(c) >= 0)
        ? ""
        : Comments.shortened(text, LONGEST_HEADING);
  }

  /** The name of a field's tag in this game, or the standard one if it has none. */
  String name(Field field) {
    return names.getOrDefault(field, field.standardName());
  }
}
