package org.kibitz.bridge.annotate;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.board.Footprint;
import org.kibitz.bridge.pbn.PbnLexer;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.solver.SolverPool;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.notation.io.Expansion;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;

/** One run over some texts: reads ahead, has the boards solved, and writes them out in order. */
final class Pass implements AutoCloseable {
  /** About 40 MB of tables: more than a core solves in an hour. */
  private static final int REMEMBERED_DEALS = 200_000;

  private static final CompletableFuture<List<String>> NO_PLAY =
      CompletableFuture.completedFuture(List.of());

  private final AnnotateOptions options;
  private final Consumer<String> notes;
  private final Progress progress;
  private final long totalBytes;
  private final SolverPool pool;
  private final Backlog backlog;
  private final SequencedMap<Deal, CompletableFuture<TrickTable>> tables = new LinkedHashMap<>();
  private long bytesBefore;
  private long boards;
  private long annotated;
  private long solved;

  Pass(
      AnnotateOptions options, int threads, Consumer<String> notes, long bytes, Progress progress) {
    this.options = options;
    this.notes = notes;
    this.progress = progress;
    this.totalBytes = bytes;
    this.pool = new SolverPool(threads);
    this.backlog = new Backlog(threads, progress);
  }

  /** Reads a whole text. The last of it reaches the destination only by {@link #finish}. */
  void read(Path name, Unwrapped in, Destination destination) throws IOException {
    var reader = new PbnReader(in.text(), in.decoder());
    PbnLexer lexer = reader.lexer();
    long base = bytesBefore;
    long boardsBefore = boards;
    while (!destination.hasFailed() && reader.nextStretch()) {
      Expansion.check(name, in.consumed(), lexer.offset(lexer.end()));
      byte[] original = Arrays.copyOfRange(lexer.bytes(), lexer.start(), lexer.end());
      if (!reader.isGame() && reader.offset() == 0) {
        requirePbn(name, original);
      }
      boards += reader.isGame() ? 1 : 0;
      Annotation annotation = Annotation.of(reader, options, fault -> skipped(name, fault));
      if (annotation == null) {
        backlog.add(NO_PLAY, original.length, () -> destination.write(original, false));
      } else {
        solve(annotation, original, destination);
      }
      long reached = base + in.storedOffset(lexer.offset(lexer.end()));
      bytesBefore = reached;
      then(() -> progress.reached(reached, totalBytes));
    }
    if (boards == boardsBefore && !destination.hasFailed()) {
      notes.accept(name + ": it holds no board");
    }
  }

  /** Refuses a text without a single tag, unless it is empty or starts like a PBN comment. */
  private static void requirePbn(Path name, byte[] text) throws FileProblem {
    String start = new String(text, StandardCharsets.UTF_8).replace('\uFEFF', ' ').trim();
    if (start.indexOf(0) >= 0) {
      throw new FileProblem(name, "not a text file (if it is UTF-16, name that as its encoding)");
    }
    if (!start.isEmpty() && "%;{".indexOf(start.charAt(0)) < 0) {
      throw new FileProblem(name, "not PBN (for LIN, first use export --to pbn)");
    }
  }

  private void skipped(Path name, Fault fault) {
    notes.accept(name + ":" + fault.line() + ": board left as it is: " + fault.message());
  }

  private void solve(Annotation annotation, byte[] original, Destination destination) {
    CompletableFuture<TrickTable> table =
        annotation.needsTable() ? table(annotation.board().deal()) : null;
    var play = annotation.needsPlay() ? pool.submit(annotation::solvePlay) : NO_PLAY;
    backlog.add(
        table == null ? play : CompletableFuture.allOf(table, play),
        2L * original.length + Footprint.of(annotation.board()),
        () -> {
          byte[] written = annotation.write(table == null ? null : table.join(), play.join());
          boolean changed = !Arrays.equals(written, original);
          destination.write(written, changed);
          annotated += changed ? 1 : 0;
        });
  }

  private CompletableFuture<TrickTable> table(Deal deal) {
    solved += tables.containsKey(deal) ? 0 : 1;
    CompletableFuture<TrickTable> table = tables.computeIfAbsent(deal, pool::table);
    tables.putLast(deal, table);
    if (tables.size() > REMEMBERED_DEALS) {
      tables.pollFirstEntry();
    }
    return table;
  }

  /** Does something once all that has been read is written. */
  void then(Runnable sequel) {
    backlog.add(NO_PLAY, 0, sequel);
  }

  /** Waits until all is written. */
  void finish() {
    backlog.finish();
  }

  Annotator.Summary summary(int filesRewritten) {
    return new Annotator.Summary(boards, annotated, solved, filesRewritten);
  }

  @Override
  public void close() {
    pool.close();
  }
}
