package org.kibitz.bridge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Play;
import org.kibitz.bridge.board.Tag;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameList;
import org.kibitz.notation.table.GameTable;

/** Turns results, which have a board once for each table, into the boards as they were dealt. */
public final class HandRecords {
  private static final Set<String> DEALT_TAGS =
      Set.of("Event", "Site", "Date", "Board", "Dealer", "Vulnerable", "Deal");

  private final Set<String> seen = new HashSet<>();

  /** The same deals without players, auction, play, result or commentary. */
  public static GameList of(GameList deals) {
    return new AsDealt(deals);
  }

  /** The rows whose boards have cards and have not come before, in this list or an earlier one. */
  public int[] unseen(GameList deals, int[] rows) throws IOException {
    IntStream.Builder unseen = IntStream.builder();
    for (int row : rows) {
      Board board = ((BridgeGame) deals.read(row)).board();
      if (board.deal().cards() > 0 && seen.add(board.tag("Board") + " " + board.deal())) {
        unseen.add(row);
      }
    }
    return unseen.build().toArray();
  }

  private record AsDealt(GameList deals) implements GameList {
    @Override
    public Game read(int row) throws IOException {
      Board board = ((BridgeGame) deals.read(row)).board();
      var tags = board.tags().stream().filter(tag -> DEALT_TAGS.contains(tag.name()));
      var dealt =
          new Board(
              tags.map(tag -> Tag.of(tag.name(), tag.value())).toList(),
              board.deal(),
              board.dealer(),
              board.vulnerability(),
              List.of(),
              new Play(null, List.of(), 0, 0, false),
              Outcome.UNKNOWN,
              List.of(),
              List.of(),
              board.deal().isComplete() ? List.of() : board.faults());
      return new BridgeGame(dealt, number(row));
    }

    @Override
    public GameKind kind() {
      return deals.kind();
    }

    @Override
    public GameTable table() {
      return deals.table();
    }

    @Override
    public Path file(int row) {
      return deals.file(row);
    }

    @Override
    public int number(int row) {
      return deals.number(row);
    }
  }
}
