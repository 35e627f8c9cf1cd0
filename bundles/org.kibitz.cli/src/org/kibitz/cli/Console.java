package org.kibitz.cli;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.SafeText;

/**
 * A command's streams and its exit status. Data goes to standard output as UTF-8; progress and
 * messages go to standard error.
 */
public final class Console {
  static final int FAILED = 1;
  static final int BAD_ARGUMENTS = 2;

  private static final int BUFFER_BYTES = 1 << 16;

  private final InputStream in;
  private final OutputStream guarded;
  private final OutputStream bytes;
  private final Writer out;
  private final PrintStream err;
  private final ProgressBar bar;
  private volatile int status;
  private volatile boolean stopping;

  /** Something that a command does. */
  interface Work {
    void run() throws IOException;
  }

  /** Standard output cannot be written. It is unchecked so that no one takes it for a bad input. */
  static final class OutputFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutputFailure(IOException cause) {
      super(FileProblem.describe(cause), cause);
    }

    /** Java tells this only by a message in the user's language, so compare with a known case. */
    boolean isClosedPipe() {
      try {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
          sink.write(ByteBuffer.allocate(1));
        }
      } catch (IOException known) {
        if (FileProblem.describe(known).equals(getMessage())) {
          return true;
        }
      }
      // On Windows those pipes are sockets, and the message is "The pipe is being closed".
      return String.valueOf(getMessage()).contains("pipe");
    }
  }

  /** A console on any streams, with progress bars if {@code err} is a terminal. */
  public Console(InputStream in, OutputStream out, OutputStream err, boolean errIsTerminal) {
    this.in = in;
    this.guarded = new Guarded(out);
    this.bytes = new BufferedOutputStream(guarded, BUFFER_BYTES);
    this.out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
    this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    this.bar = new ProgressBar(this.err, errIsTerminal);
  }

  /** The process's own streams. */
  static Console standard() {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Console(
        System.in,
        isTerminal("stdout", SystemStream.Output) ? new WithoutControls(out) : out,
        new FileOutputStream(FileDescriptor.err),
        isTerminal("stderr", SystemStream.Error));
  }

  /** A shell script can tell this at no cost. Without its word, as on Windows, JLine is asked. */
  private static boolean isTerminal(String name, SystemStream stream) {
    String told = System.getProperty("kibitz." + name + ".terminal");
    try {
      return told == null
          ? TerminalProvider.load("jni").isSystemStream(stream)
          : "true".equals(told);
    } catch (IOException | LinkageError noNativeLibrary) {
      return System.console() != null;
    }
  }

  InputStream in() {
    return in;
  }

  /** Standard output, for a command that writes only bytes. */
  OutputStream bytes() {
    return bytes;
  }

  /** Standard output, for text that is written as it is. */
  Writer out() {
    return out;
  }

  /** Prints a line of data, with any control characters made harmless. */
  void line(String text) {
    bar.erase();
    try {
      out.write(SafeText.line(text));
      out.write('\n');
    } catch (IOException e) {
      throw new OutputFailure(e);
    }
  }

  /** Prints an object of strings, numbers, booleans, nulls, lists and maps as a line of JSON. */
  void json(Map<String, ? extends @Nullable Object> object) throws IOException {
    try (var line = new JsonLine(this)) {
      line.fields(object);
    }
  }

  /** Prints a line on standard error. */
  void message(String text) {
    bar.erase();
    err.println(SafeText.line(text));
  }

  /** Reports a failure, and makes the exit status 1. The command may go on. */
  void fail(String text) {
    message("kibitz: " + text);
    markFailed();
  }

  void fail(IOException failure) {
    fail(FileProblem.describe(failure));
  }

  void markFailed() {
    status = FAILED;
  }

  int status() {
    return status;
  }

  /** Progress that shows as a bar with the time left, on a terminal, if the work is long. */
  Progress progress(String title) {
    return bar.start(title).orCancelledWhen(() -> stopping);
  }

  /** Does work that writes files. An interrupt cancels its progress, so that it leaves no draft. */
  void writingFiles(Work work) throws IOException {
    var stop = new OrderlyStop(() -> stopping = true);
    try (stop) {
      work.run();
    }
  }

  void flush() throws IOException {
    out.flush();
    bar.erase();
  }

  private final class Guarded extends OutputStream {
    private final OutputStream target;

    Guarded(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    @NonNullByDefault({})
    public void write(byte[] data, int from, int length) {
      bar.erase();
      try {
        target.write(data, from, length);
      } catch (IOException e) {
        throw new OutputFailure(e);
      }
    }
  }
}
