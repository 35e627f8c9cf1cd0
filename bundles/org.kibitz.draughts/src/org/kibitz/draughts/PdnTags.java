package org.kibitz.draughts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Variant;

/** The tags to export: a game's own, and the standard ones that another reader needs. */
final class PdnTags {
  private static final List<Field> ROSTER =
      List.of(Field.EVENT, Field.DATE, Field.WHITE, Field.BLACK, Field.WHITE_ELO, Field.BLACK_ELO);

  private final Details details;
  private final Map<String, String> tags;

  PdnTags(Details details, Variant variant) {
    this.details = details;
    tags = new LinkedHashMap<>(details.tags);
    for (Field field : ROSTER) {
      if (!details.text(field).isEmpty()) {
        tags.putIfAbsent(field.standardName(), details.text(field));
      }
    }
    set(Field.RESULT, details.result.isEmpty() ? "*" : details.result);
    set(Field.GAME_TYPE, variant.tag());
  }

  /** Spells the FEN in the standard way, if the game has one and it could be read. */
  PdnTags from(@Nullable Position start, boolean algebraic, boolean hasMoves) {
    String fen = details.text(Field.FEN);
    if (start != null && !fen.isEmpty()) {
      String clean = Fen.write(start, algebraic);
      set(Field.FEN, Fen.leavesTurnOpen(fen) && !hasMoves ? "?" + clean.substring(1) : clean);
    }
    return this;
  }

  /** The tags under names that PDN allows. */
  Map<String, String> named() {
    if (tags.keySet().stream().allMatch(PdnTags::isLegal)) {
      return tags;
    }
    Map<String, String> named = new LinkedHashMap<>();
    tags.forEach((name, value) -> {
      String legal = legalName(name);
      if (!value.equals(named.getOrDefault(legal, value))) {
        legal += "_" + (named.size() + 1);
      }
      named.put(legal, value);
    });
    return named;
  }

  private void set(Field field, String value) {
    tags.put(details.name(field), value);
    tags.put(field.standardName(), value);
  }

  /** PDN wants a capital letter, then letters, digits and underscores. */
  private static boolean isLegal(String name) {
    boolean legal = !name.isEmpty() && Character.isUpperCase(name.charAt(0));
    for (int at = 0; at < name.length(); at++) {
      legal &= isNamePart(name.charAt(at));
    }
    return legal;
  }

  private static boolean isNamePart(int c) {
    return c < 0x80 && Character.isLetterOrDigit(c) || c == '_';
  }

  private static String legalName(String name) {
    var plain = new StringBuilder();
    name.codePoints().forEach(c -> plain.append(isNamePart(c) ? (char) c : '_'));
    return plain.isEmpty() || !Character.isLetter(plain.charAt(0))
        ? "Tag" + plain
        : Character.toUpperCase(plain.charAt(0)) + plain.substring(1);
  }
}
