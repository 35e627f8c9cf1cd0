package org.kibitz.fuzz;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.Problem;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Tally;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/** Some bytes read as a file of any kind, in all the ways that must agree with each other. */
public record Reading(GameKind kind, GameTable table, List<Game> games, Tally tally) {
  private static final GameKinds KINDS = GameKinds.onClassPath();
  private static final Path FOLDER = folder();

  /**
   * Scans, checks and reads the bytes as a file with an ending; empty if the file is refused.
   *
   * @throws AssertionError if the ways disagree
   */
  public static Optional<Reading> of(String ending, byte[] bytes) throws IOException {
    Path path = Files.write(FOLDER.resolve("input." + ending), bytes);
    try (GameFile file = KINDS.open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      file.scan(file.kind().columns(), Progress.NONE);
      return Optional.of(of(file));
    } catch (FileProblem refusal) {
      return Optional.empty();
    } finally {
      Files.delete(path);
    }
  }

  private static Reading of(GameFile file) throws IOException {
    var games = new ArrayList<Game>();
    for (int row = 0; row < file.table().size(); row++) {
      games.add(file.read(row));
    }
    var problems = new ArrayList<Problem>();
    Tally tally = file.check(1, problems::add, Progress.NONE);
    agree("games scanned and checked", (long) games.size(), tally.games());
    agree(
        "problems read and checked",
        games.stream().flatMap(game -> game.problems().stream()).toList(),
        problems);
    if (games.size() > 1) {
      Place middle = file.table().place(games.size() / 2);
      var found = new ArrayList<Problem>();
      Tally first = file.reader().check(Place.FIRST, middle.offset(), found::add, Progress.NONE);
      Tally rest = file.reader().check(middle, file.source().size(), found::add, Progress.NONE);
      agree("a check in two stretches", tally, first.plus(rest));
      agree("its problems", problems, found);
    }
    var sparse = new GameTable(file.kind().columns());
    file.reader().scanSparsely(new RowWriter(sparse), 1 + games.size() % 40, Progress.NONE);
    agree("the places of a sparse scan", true, offsets(file.table()).containsAll(offsets(sparse)));
    var reading = new Reading(file.kind(), file.table(), games, tally);
    String ending = file.kind().endings().getFirst();
    var out = new StringWriter();
    GameWriter writer = file.kind().writer(ending, out);
    file.write(IntStream.range(0, games.size()).toArray(), writer);
    writer.finish();
    agree("an export of rows and of games", reading.export(ending), out.toString());
    return reading;
  }

  private static List<Long> offsets(GameTable table) {
    return IntStream.range(0, table.size()).mapToObj(row -> table.place(row).offset()).toList();
  }

  /** The games, as {@code export} writes them. */
  public String export(String ending) throws IOException {
    var out = new StringWriter();
    GameWriter writer = kind.writer(ending, out);
    for (Game game : games) {
      writer.write(game);
    }
    writer.finish();
    return out.toString();
  }

  /** Fails the fuzzer's input unless two answers are equal. */
  public static void agree(String what, Object one, Object other) {
    if (!Objects.equals(one, other)) {
      throw new AssertionError(what + ":\n" + one + "\n" + other);
    }
  }

  private static Path folder() {
    try {
      return Files.createDirectories(Path.of("scratch"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
