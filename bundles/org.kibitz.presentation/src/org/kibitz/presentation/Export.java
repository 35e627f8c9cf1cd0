package org.kibitz.presentation;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameList;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;

/** Writes games from any number of lists as one document. */
public final class Export {
  /** The format of a printable page, which holds games of every kind. */
  private static final String PAGE = "html";

  /** Enough for a writer to read neighbouring games in one pass. */
  private static final int BATCH_GAMES = 256;

  private final String format;
  private final Writer out;
  private @Nullable GameWriter writer;
  private int count;

  /** Starts a document in one of {@link #formats}, on a stream that becomes UTF-8. */
  public Export(String format, Writer out) {
    this.format = format;
    this.out = out;
  }

  /** The file endings that games of some kind can be written as. */
  public static List<String> formats(GameKinds kinds) {
    return Stream.concat(kinds.endings().stream(), Stream.of(PAGE)).toList();
  }

  /** Refuses to write over a file that is being exported, which would lose what is left out. */
  public static void requireNotAmong(Path target, Collection<Path> inputs) throws IOException {
    for (Path input : Files.exists(target) ? inputs : List.<Path>of()) {
      if (Files.exists(input) && Files.isSameFile(target, input)) {
        throw new FileProblem(target, "games are read from this file, so export to another");
      }
    }
  }

  /** Whether a format can hold games of a kind. */
  public static boolean holds(String format, GameKind kind) {
    return format.equals(PAGE) || kind.endings().contains(format);
  }

  /** Adds {@code size} games of a kind that the format holds; {@code rows} gives each one's row. */
  public void add(GameList games, int size, IntUnaryOperator rows, Progress progress)
      throws IOException {
    // A page may hold an analysis of each game, whose progress is worth seeing.
    int step = format.equals(PAGE) ? 1 : BATCH_GAMES;
    for (int from = 0; from < size; from += step) {
      progress.checkCancelled();
      progress.reached(from, size);
      int[] batch = IntStream.range(from, Math.min(size, from + step)).map(rows).toArray();
      games.write(batch, writer(games.kind(), progress));
      count += batch.length;
    }
  }

  private GameWriter writer(GameKind kind, Progress progress) {
    GameWriter started = writer;
    if (started == null) {
      started = format.equals(PAGE) ? new PageWriter(out, progress) : kind.writer(format, out);
      writer = started;
    }
    return started;
  }

  /** How many games were written. */
  public int count() {
    return count;
  }

  /** Ends the document and flushes its stream. */
  public void finish() throws IOException {
    GameWriter started = writer;
    if (started != null) {
      started.finish();
    }
    out.flush();
  }
}
