package org.kibitz.draughts;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.Header;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.rules.Side;
import org.kibitz.notation.table.Choice;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;
import org.kibitz.notation.table.RowWriter;

/** The table of draughts games: its columns and filters, and how a game fills a row. */
final class Columns {
  private static final int WHITE = 0;
  private static final int WHITE_ELO = 1;
  private static final int BLACK = 2;
  private static final int BLACK_ELO = 3;
  private static final int RESULT = 4;
  private static final int DATE = 5;
  private static final int EVENT = 6;
  private static final int MOVES = 7;
  private static final int OUTCOME = 8;

  static final List<Column> ALL =
      List.of(
          Column.text("white", "White", 22),
          Column.number("whiteElo", "Elo", 4),
          Column.text("black", "Black", 22),
          Column.number("blackElo", "Elo", 4),
          Column.text("result", "Result", 7),
          Column.date(),
          Column.text("event", "Event", 30),
          Column.number("moves", "Moves", 5),
          Column.hidden("outcome"));

  // A cell of the outcome column holds each value of the result filter that finds the game.
  private static final String DRAW = "draw";
  private static final String UNKNOWN = "unknown";
  private static final String FIRST = "1-0";
  private static final String SECOND = "0-1";

  private Columns() {}

  static List<Filter> filters() {
    List<Choice> results =
        List.of(
            new Choice("white", "White won"),
            new Choice("black", "Black won"),
            new Choice(DRAW, "Drawn"),
            new Choice(UNKNOWN, "No result"));
    return List.of(
        Filter.player(ALL.get(WHITE), ALL.get(BLACK)),
        new Filter("result", "Result", results, List.of(ALL.get(OUTCOME)), false, Columns::result),
        Filter.fromYear(ALL.get(DATE)),
        Filter.toYear(ALL.get(DATE)),
        Filter.minRating(ALL.get(WHITE_ELO), ALL.get(BLACK_ELO)));
  }

  /** Sets the wanted cells for the game that a replay stands on. */
  static void fill(RowWriter rows, GameReplay replay) throws IOException {
    Header header = replay.cutter().header();
    String result = rows.wants(RESULT) || rows.wants(OUTCOME) ? replay.cutter().result() : "";
    Outcome outcome = rows.wants(OUTCOME) ? Outcome.of(result) : Outcome.OTHER;
    boolean needsStarter = outcome.isDecisive() || Players.areByTurn(header);
    if (needsStarter || rows.wants(MOVES)) {
      replay.lex();
      rows.number(MOVES, (replay.text().plies() + 1) / 2);
    }
    Side starter = needsStarter ? replay.starter() : Side.WHITE;
    header.copy(Players.name(header, Side.WHITE, starter), rows, WHITE);
    header.copy(Players.name(header, Side.BLACK, starter), rows, BLACK);
    rows.number(WHITE_ELO, header.number(Players.rating(header, Side.WHITE, starter)));
    rows.number(BLACK_ELO, header.number(Players.rating(header, Side.BLACK, starter)));
    header.copy(Field.DATE, rows, DATE);
    header.copy(Field.EVENT, rows, EVENT);
    rows.text(RESULT, result);
    rows.text(OUTCOME, cell(outcome, starter));
  }

  private static String cell(Outcome outcome, Side starter) {
    return switch (outcome) {
      case FIRST_WINS -> starter == Side.WHITE ? "white " + FIRST : "black " + FIRST;
      case SECOND_WINS -> starter == Side.WHITE ? "black " + SECOND : "white " + SECOND;
      case DRAW -> DRAW;
      case OTHER -> UNKNOWN;
    };
  }

  private static Predicate<String> result(String typed) {
    String word = typed.strip().toLowerCase(Locale.ROOT);
    String wanted =
        switch (Outcome.of(word)) {
          case FIRST_WINS -> FIRST;
          case SECOND_WINS -> SECOND;
          case DRAW -> DRAW;
          case OTHER -> word.equals("*") ? UNKNOWN : word;
        };
    if (!List.of("white", "black", DRAW, UNKNOWN, FIRST, SECOND).contains(wanted)) {
      throw new IllegalArgumentException(
          "'" + typed + "' is not a result: give white, black, draw, unknown, or a score like 2-0");
    }
    return cell -> cell.contains(wanted);
  }
}
