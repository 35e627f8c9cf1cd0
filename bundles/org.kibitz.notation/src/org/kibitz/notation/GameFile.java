package org.kibitz.notation;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/** An open file of games. Its table is empty until {@link #scan} fills it. */
public final class GameFile implements GameList, Closeable {
  private final GameKind kind;
  private final Source source;
  private final GameReader reader;
  private final GameTable table;

  GameFile(GameKind kind, Source source, GameReader reader) {
    this.kind = kind;
    this.source = source;
    this.reader = reader;
    this.table = new GameTable(kind.columns());
  }

  /** The file's text. */
  public Source source() {
    return source;
  }

  /** The reader that the table's places belong to. */
  public GameReader reader() {
    return reader;
  }

  /**
   * Fills the table, once. Other threads may use the rows so far; they stay after a failure too.
   *
   * @param wanted the columns to fill; the fewer, the faster
   * @throws FileProblem if the file holds no game
   */
  public void scan(Collection<Column> wanted, Progress progress) throws IOException {
    try {
      reader.scan(new RowWriter(table, wanted, source::decode), progress);
    } catch (UncheckedIOException e) {
      // Only what is wrong with the file itself is a FileProblem, which the index remembers.
      throw e.getCause() instanceof FileProblem named
          ? named
          : new IOException(source.path() + ": " + e.getCause().getMessage(), e.getCause());
    }
    requireGames(table.size());
  }

  /** Reads one game by its number, in place of {@link #scan}, and scans no further than it. */
  public Game find(int number, Progress progress) throws IOException {
    try {
      scan(List.of(), progress.orCancelledWhen(() -> table.size() >= number));
    } catch (CancellationException e) {
      progress.checkCancelled();
    }
    if (number > table.size()) {
      throw new FileProblem(source.path(), "no game " + number + "; the last is " + table.size());
    }
    return read(number - 1);
  }

  /**
   * Replays every game, and reports the problems in the file's order on the calling thread.
   *
   * @throws FileProblem if the file holds no game
   */
  public Tally check(int threads, Consumer<Problem> problems, Progress progress)
      throws IOException {
    try {
      Tally tally =
          threads >= reader.fewestUsefulThreads()
                  && source.size() > 2L * ParallelCheck.WARM_UP_BYTES
              ? new ParallelCheck(this, threads, ParallelCheck.WARM_UP_BYTES, problems, progress)
                  .run()
              : reader.check(Place.FIRST, source.size(), problems, progress);
      requireGames(tally.games());
      return tally;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void requireGames(long games) throws FileProblem {
    if (games == 0) {
      throw new FileProblem(source.path(), "no " + kind.id() + " game found in it");
    }
  }

  @Override
  public GameKind kind() {
    return kind;
  }

  @Override
  public GameTable table() {
    return table;
  }

  @Override
  public Path file(int row) {
    return source.path();
  }

  @Override
  public int number(int row) {
    return row + 1;
  }

  @Override
  public Game read(int row) throws IOException {
    return read(table.place(row));
  }

  /** Reads and replays the game at a place that a scan of the same text gave. */
  public Game read(Place place) throws IOException {
    try {
      return reader.read(place);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public void write(int[] rows, GameWriter writer) throws IOException {
    writer.write(this, IntStream.of(rows).mapToObj(table::place).toList());
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
