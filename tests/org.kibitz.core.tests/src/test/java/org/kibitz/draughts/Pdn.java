package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.Problem;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Tally;
import org.kibitz.notation.Word;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.RowFilter;
import org.kibitz.notation.table.RowWriter;

/** A PDN file, read every way that the front ends read one. */
record Pdn(GameTable table, List<DraughtsGame> games, Tally tally, List<Problem> problems) {
  static final DraughtsKind KIND = new DraughtsKind();

  private static final int SPARSE_BYTES = 25;

  static Pdn read(Path path) {
    return read(path, ReadOptions.DEFAULT);
  }

  static Pdn read(Path path, ReadOptions options) {
    try (GameFile file = new GameKinds(List.of(KIND)).open(path, options, Progress.NONE)) {
      file.scan(KIND.columns(), Progress.NONE);
      List<DraughtsGame> games = new ArrayList<>();
      for (int row = 0; row < file.table().size(); row++) {
        games.add((DraughtsGame) file.read(row));
      }
      List<Problem> problems = new ArrayList<>();
      Tally tally = file.check(1, problems::add, Progress.NONE);
      assertEquals(games.size(), tally.games());
      assertEquals(games.stream().flatMap(game -> game.problems().stream()).toList(), problems);
      var sparse = new GameTable(KIND.columns());
      file.reader().scanSparsely(new RowWriter(sparse), SPARSE_BYTES, Progress.NONE);
      assertTrue(offsets(file.table()).containsAll(offsets(sparse)));
      var pdn = new Pdn(file.table(), games, tally, problems);
      if (games.stream().allMatch(game -> game.omission.isEmpty())) {
        var out = new StringWriter();
        file.write(IntStream.range(0, games.size()).toArray(), KIND.writer("pdn", out));
        assertEquals(pdn.export(), out.toString());
      }
      return pdn;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<Long> offsets(GameTable table) {
    return IntStream.range(0, table.size())
        .mapToObj(row -> table.place(row).offset())
        .collect(Collectors.toSet());
  }

  static Pdn of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8), ReadOptions.DEFAULT);
  }

  static Pdn of(byte[] bytes, ReadOptions options) {
    try {
      Path path = Files.createTempFile("kibitz", ".pdn");
      try {
        return read(Files.write(path, bytes), options);
      } finally {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Ply end(DraughtsGame game) {
    Ply ply = game.start();
    while (!ply.next().isEmpty()) {
      ply = ply.next().getFirst();
    }
    return ply;
  }

  DraughtsGame game(int number) {
    return games.get(number - 1);
  }

  String finalFen(int number) {
    return end(game(number)).position().toString();
  }

  String score(int number) {
    String score = game(number).score().stream().map(Word::text).collect(Collectors.joining());
    return score.replace('\u00a0', ' ');
  }

  String cell(int number, String column) {
    return table.text(
        number - 1, table.columns().stream().map(Column::id).toList().indexOf(column));
  }

  long count(String filter, String typed) {
    Filter found = KIND.filters().stream().filter(f -> f.id().equals(filter)).findAny().get();
    return IntStream.range(0, table.size())
        .filter(new RowFilter(table, Map.of(found, typed)))
        .count();
  }

  List<String> messages() {
    return problems.stream().map(problem -> problem.line() + ": " + problem.describe()).toList();
  }

  String export() {
    var out = new StringWriter();
    try {
      GameWriter writer = KIND.writer("pdn", out);
      for (DraughtsGame game : games) {
        writer.write(game);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }
}
