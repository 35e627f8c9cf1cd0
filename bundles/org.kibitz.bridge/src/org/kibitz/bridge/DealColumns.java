package org.kibitz.bridge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Table;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.read.Referee;
import org.kibitz.bridge.rules.Side;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.RowWriter;

/** The columns of a table of deals, and how a scan fills them. */
final class DealColumns {
  static final Column NORTH_SOUTH = Column.text("northSouth", Side.NORTH_SOUTH.title(), 24);
  static final Column EAST_WEST = Column.text("eastWest", Side.EAST_WEST.title(), 24);
  static final Column RESULT = Column.text("result", "Result", 10);
  static final Column DATE = Column.date();
  static final Column EVENT = Column.text("event", "Event", 24);
  static final Column CONTRACT = Column.text("contract", "Contract", 8);
  static final Column TRICKS = Column.number("tricks", "Tricks", 6);
  static final Column BOARD = Column.number("board", "Board", 5);

  /** Scoring programs give names and contracts only in the traveller, where filters find them. */
  static final Column TRAVELLER_NAMES = Column.hidden("travellerNames");

  static final Column TRAVELLER_CONTRACTS = Column.hidden("travellerContracts");

  static final List<Column> ALL =
      List.of(
          NORTH_SOUTH,
          EAST_WEST,
          RESULT,
          DATE,
          EVENT,
          CONTRACT,
          TRICKS,
          BOARD,
          TRAVELLER_NAMES,
          TRAVELLER_CONTRACTS);

  private final RowWriter rows;
  private final BoardReader reader;
  private final List<Runnable> fillers = new ArrayList<>();

  /** A file of any size has a few thousand outcomes, so each is worded once. */
  private final Map<Outcome, String> contracts = new HashMap<>();

  private final Map<Outcome, String> results = new HashMap<>();

  DealColumns(RowWriter rows, BoardReader reader) {
    this.rows = rows;
    this.reader = reader;
    text(NORTH_SOUTH, () -> Board.pair(Side.NORTH_SOUTH, reader::tag));
    text(EAST_WEST, () -> Board.pair(Side.EAST_WEST, reader::tag));
    text(DATE, () -> reader.tag("Date"));
    text(
        EVENT,
        () -> reader.refusal().isEmpty() ? reader.tag("Event") : "(" + reader.refusal() + ")");
    if (wants(BOARD)) {
      int column = ALL.indexOf(BOARD);
      fillers.add(() -> rows.number(column, Tricks.number(reader.tag("Board"))));
    }
    if (wants(RESULT) || wants(TRICKS)) {
      fillers.add(outcome(ALL.indexOf(RESULT), ALL.indexOf(CONTRACT), ALL.indexOf(TRICKS)));
    } else {
      text(CONTRACT, () -> contracts.computeIfAbsent(reader.contract(), Outcome::contractText));
    }
    if (wants(TRAVELLER_NAMES) || wants(TRAVELLER_CONTRACTS)) {
      fillers.add(this::traveller);
    }
  }

  private boolean wants(Column column) {
    return rows.wants(ALL.indexOf(column));
  }

  private void text(Column column, Supplier<String> cell) {
    if (wants(column)) {
      int index = ALL.indexOf(column);
      fillers.add(() -> rows.text(index, cell.get()));
    }
  }

  /** Sets the wanted cells from the board that the reader is at. */
  void fill() {
    for (int i = 0; i < fillers.size(); i++) {
      fillers.get(i).run();
    }
  }

  private Runnable outcome(int resultColumn, int contractColumn, int tricksColumn) {
    return () -> {
      Referee referee = reader.replay();
      Outcome outcome = referee.outcome();
      rows.text(resultColumn, results.computeIfAbsent(outcome, Outcome::resultText));
      rows.text(contractColumn, contracts.computeIfAbsent(outcome, Outcome::contractText));
      int tricks = referee.cardplay().tricks();
      rows.number(tricksColumn, tricks == 0 ? -1 : tricks);
    };
  }

  private void traveller() {
    Table traveller = reader.traveller();
    if (traveller.rows().isEmpty()) {
      return;
    }
    if (wants(TRAVELLER_NAMES)) {
      Set<String> names = new TreeSet<>(traveller.column("Names_NS"));
      names.addAll(traveller.column("Names_EW"));
      rows.text(ALL.indexOf(TRAVELLER_NAMES), String.join(" ", names).strip());
    }
    if (wants(TRAVELLER_CONTRACTS)) {
      List<String> bids = traveller.column("Contract");
      List<String> declarers = traveller.column("Declarer");
      Set<String> played = new TreeSet<>();
      for (int row = 0; row < bids.size(); row++) {
        Outcome outcome = TravellerLine.outcome(bids.get(row), declarers.get(row), "");
        played.add(contracts.computeIfAbsent(outcome, Outcome::contractText));
      }
      rows.text(ALL.indexOf(TRAVELLER_CONTRACTS), String.join(",", played));
    }
  }
}
