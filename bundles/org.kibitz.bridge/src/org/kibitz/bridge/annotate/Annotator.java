package org.kibitz.bridge.annotate;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.FileWalk;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Stamp;

/**
 * Adds double-dummy tags to PBN files and streams, in bounded memory and on several threads. The
 * output does not depend on the number of threads.
 *
 * <p>Each call works on the caller's thread, which also hears all notes, failures and progress, in
 * bytes of input. Cancelling throws a {@link CancellationException} and leaves each file either
 * wholly annotated or untouched.
 */
public final class Annotator {
  private final AnnotateOptions options;
  private final int threads;
  private final Consumer<String> notes;
  private final @Nullable Charset encoding;

  /**
   * What a call did.
   *
   * @param boards all that were read
   * @param annotated the boards whose text changed
   * @param solved the different deals whose table was worked out
   * @param filesRewritten the files that were replaced
   */
  public record Summary(long boards, long annotated, long solved, int filesRewritten) {
    /** {@code 32 of 36 boards annotated}. */
    public String text() {
      return annotated + " of " + boards + (boards == 1 ? " board" : " boards") + " annotated";
    }
  }

  /** An annotator whose notes tell of faulty boards left alone, as {@code file:line: message}. */
  public Annotator(AnnotateOptions options, int threads, Consumer<String> notes) {
    this(options, threads, notes, null);
  }

  /** The same for texts in a named encoding, which only UTF-16 without a byte-order mark needs. */
  public Annotator(
      AnnotateOptions options, int threads, Consumer<String> notes, @Nullable Charset encoding) {
    this.encoding = encoding;
    this.options = options;
    this.threads = threads;
    this.notes = notes;
  }

  /**
   * The files that paths stand for, sorted, and each once however many links lead to it. A folder
   * gives its {@code .pbn} files at any depth; a file may have any ending.
   */
  public static List<Path> files(List<Path> paths, Consumer<IOException> failures) {
    var found = new TreeSet<Path>();
    for (Path path : paths) {
      found.addAll(FileWalk.find(path, Annotator::isPbn, failures));
    }
    var files = new LinkedHashMap<Path, Path>();
    for (Path file : found) {
      try {
        boolean device = Files.exists(file) && !Files.isRegularFile(file);
        files.putIfAbsent(device ? file : file.toRealPath(), file);
      } catch (IOException e) {
        failures.accept(e);
      }
    }
    return List.copyOf(files.values());
  }

  private static boolean isPbn(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".pbn");
  }

  /** Annotates files where they are. One that fails is reported and left as it was. */
  public Summary inPlace(List<Path> files, Consumer<IOException> failures, Progress progress) {
    long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
    Deque<Rewrite> unfinished = new ArrayDeque<>();
    var rewritten = new AtomicInteger();
    try (var pass = new Pass(options, threads, notes, bytes, progress)) {
      for (Path file : files) {
        if (read(file, pass, unfinished, failures)) {
          pass.then(() -> rewritten.addAndGet(unfinished.remove().commit() ? 1 : 0));
        }
      }
      pass.finish();
      return pass.summary(rewritten.get());
    } finally {
      unfinished.forEach(Rewrite::discard);
    }
  }

  /** Reads a file into a new rewrite, and tells whether it came as far as making one. */
  private boolean read(
      Path file, Pass pass, Deque<Rewrite> unfinished, Consumer<IOException> failures) {
    Rewrite rewrite;
    try {
      rewrite = new Rewrite(file, encoding, Stamp.of(file), failures);
      if (!Files.isRegularFile(file)) {
        throw new FileProblem(file, "not an ordinary file, so it cannot be replaced");
      }
    } catch (IOException e) {
      failures.accept(e);
      return false;
    }
    unfinished.add(rewrite);
    try (InputStream in = new FileInputStream(file.toFile())) {
      pass.read(file, new Unwrapped(in, encoding), rewrite);
    } catch (IOException e) {
      rewrite.fail(e);
    }
    return true;
  }

  /**
   * Copies a text with its analysis, in the same encoding but never gzipped. The caller closes both
   * streams.
   *
   * @param name what notes and failures call the input
   * @param bytes the input's size, or 0 if that is not known
   */
  public Summary copy(Path name, InputStream in, long bytes, OutputStream out, Progress progress)
      throws IOException {
    try (var pass = new Pass(options, threads, notes, bytes, progress)) {
      var text = new Unwrapped(in, encoding);
      OutputStream encoded = text.encoded(out);
      pass.read(name, text, (piece, _) -> write(piece, encoded));
      pass.finish();
      return pass.summary(0);
    } catch (UncheckedIOException e) {
      throw new IOException("cannot write the output: " + FileProblem.describe(e.getCause()), e);
    } catch (IOException e) {
      throw named(name, e);
    }
  }

  /** Fails unchecked, so that the input is not blamed. */
  private static void write(byte[] piece, OutputStream out) {
    try {
      out.write(piece);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A failure that says which file it concerns. */
  static IOException named(Path file, IOException failure) {
    if (failure instanceof ZipException || failure instanceof EOFException) {
      return new FileProblem(file, "the gzip data is damaged or cut short");
    }
    boolean hasName =
        failure instanceof FileProblem
            || failure instanceof FileSystemException
            || failure instanceof FileNotFoundException;
    return hasName ? failure : new FileProblem(file, FileProblem.describe(failure));
  }
}
