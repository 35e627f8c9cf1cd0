package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Step;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.testing.Corpus;

class SearchCorpusTest {
  private static final int GAMES_PER_FILE = 3;

  /** Real files are full of flaws, around which both readings must find the same games. */
  @ParameterizedTest
  @ValueSource(strings = {"draughts", "bridge"})
  void gamesOfEveryFileAreFoundAndOpenAsInTheirFile(String kind, @TempDir Path folder)
      throws IOException {
    try (var library = new Library(folder)) {
      var files = new LinkedHashMap<Path, ReadOptions>();
      Library.KINDS
          .files(Corpus.outside(kind), library::failed)
          .forEach(path -> files.put(path, ReadOptions.DEFAULT));
      library.index.update(files, library);
      int tried = 0;
      for (Path path : files.keySet()) {
        if (library.failures.stream().noneMatch(failure -> failure.startsWith(path + ":"))) {
          tried += findSome(path, library);
        }
      }
      assertTrue(tried > files.size() / 2);
    }
  }

  private static int findSome(Path path, Library library) throws IOException {
    int tried = 0;
    try (GameFile file = Library.KINDS.open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      file.scan(file.kind().columns(), Progress.NONE);
      int size = file.table().size();
      for (int row = size - 1; row >= 0; row -= 1 + size / GAMES_PER_FILE) {
        Game game = file.read(row);
        Optional<Query<?>> query = about(game, file.kind().indexer());
        if (query.isPresent()) {
          try (Found found =
              library.find(
                  Search.of(file.table().text(row, 0), file.kind(), query.get())
                      .within(path::equals))) {
            int hit = List.copyOf(Library.plies(found).keySet()).indexOf(row + 1);
            assertTrue(hit >= 0, path + " #" + (row + 1));
            assertEquals(game.tags(), found.lists().getFirst().read(hit).tags(), path.toString());
            tried++;
          }
        }
      }
    }
    return tried;
  }

  /** A query for a game's last position, or for the points of its North. */
  private static Optional<Query<?>> about(Game game, Indexer indexer) {
    if (game instanceof BridgeGame deal) {
      long north = deal.board().deal().north();
      return Cards.count(north) == Deal.TRICKS
          ? Optional.of(indexer.query(Map.of("hand", "N " + Cards.points(north))))
          : Optional.empty();
    }
    Step last = Cursor.atStart(game).end().step();
    return last.ply() == 0
        ? Optional.empty()
        : Optional.of(indexer.forms().getFirst().query(Map.of(), last));
  }
}
