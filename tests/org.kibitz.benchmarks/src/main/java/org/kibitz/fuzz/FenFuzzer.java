package org.kibitz.fuzz;

import static org.kibitz.fuzz.Reading.agree;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.draughts.DraughtsKind;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Perft;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.TooManyCapturesException;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;

/**
 * Reads a GameType, a bar and a text, and takes the text for a FEN, a pattern and a balance of
 * material. What is printed reads back alike, and the shortcuts count the moves that are listed.
 */
public final class FenFuzzer {
  private static final Indexer INDEXER = new DraughtsKind().indexer();

  private FenFuzzer() {}

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    String[] parts = new String(bytes, StandardCharsets.UTF_8).split("\\|", 2);
    String text = parts[parts.length - 1];
    Variant variant = variant(parts[0]);
    agree("a variant and its tag", variant, Variant.parse(variant.tag()));
    for (String option : List.of("position", "pattern", "material", "moves")) {
      query(option, text, variant);
    }
    pattern(text, variant);
    Position position;
    try {
      position = Fen.parse(text, variant);
    } catch (IllegalArgumentException refusal) {
      return;
    }
    agree("a FEN in numbers", position, Fen.parse(Fen.write(position), variant));
    agree("a FEN in letters", position, Fen.parse(Fen.write(position, true), variant));
    moves(position);
  }

  private static Variant variant(String tag) {
    try {
      return Variant.parse(tag);
    } catch (IllegalArgumentException refusal) {
      return Variant.of(GameType.INTERNATIONAL);
    }
  }

  private static void query(String option, String text, Variant variant) {
    Query<?> query;
    try {
      query = INDEXER.query(Map.of(option, text));
    } catch (IllegalArgumentException refusal) {
      return;
    }
    query.sifter(variant.tag());
  }

  /** A click prints the pattern, and a click the other way reads it and undoes the first. */
  private static void pattern(String text, Variant variant) {
    Form form = INDEXER.forms().get(1);
    int square = variant.grid().numbered(1);
    var values = new HashMap<>(Map.of("variant", variant.tag(), "pattern", text));
    values.putAll(form.clicked(values, square, true));
    String printed = values.get("pattern");
    values.putAll(form.clicked(values, square, true));
    values.putAll(form.clicked(values, square, false));
    agree("a printed pattern", printed, values.get("pattern"));
  }

  private static void moves(Position position) {
    try {
      List<Move> moves = position.legalMoves();
      if (moves.size() < 50) {
        long replies = moves.stream().mapToLong(m -> position.play(m).legalMoves().size()).sum();
        agree("replies in " + position, replies, Perft.count(position, 2, false));
      }
    } catch (TooManyCapturesException refusal) {
      // A stated limit.
    }
  }
}
