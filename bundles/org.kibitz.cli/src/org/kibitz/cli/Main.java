package org.kibitz.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.kibitz.notation.GameKinds;

/** The {@code kibitz} command line. The start script opens the workbench without coming here. */
public final class Main {
  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] arguments) {
    System.exit(run(Console.standard(), arguments));
  }

  /** Runs one command and returns its exit status. */
  public static int run(Console console, String... arguments) {
    try {
      try {
        dispatch(console, arguments);
      } finally {
        console.flush();
      }
    } catch (UsageException e) {
      console.message("kibitz: " + e.getMessage());
      return Console.BAD_ARGUMENTS;
    } catch (Console.OutputFailure e) {
      if (!e.isClosedPipe()) {
        console.fail("cannot write the output: " + e.getMessage());
      }
    } catch (CancellationException e) {
      console.fail("stopped; no file was left half written");
    } catch (IOException e) {
      console.fail(e);
    } catch (UncheckedIOException e) {
      console.fail(e.getCause());
    } catch (OutOfMemoryError e) {
      console.fail("out of memory; allow more, as with KIBITZ_JAVA_OPTS=-Xmx4g");
    }
    return console.status();
  }

  private static void dispatch(Console console, String[] arguments) throws IOException {
    String name = arguments.length == 0 ? "--help" : arguments[0];
    switch (name) {
      case "-h", "--help", "help" -> {
        if (arguments.length > 1) {
          run(Commands.named(arguments[1]), new String[] {"--help"}, console);
        } else {
          Help.overview(console);
        }
      }
      case "-V", "--version", "version" -> Help.version(console);
      default ->
          run(Commands.named(name), Arrays.copyOfRange(arguments, 1, arguments.length), console);
    }
  }

  private static void run(Command command, String[] words, Console console) throws IOException {
    GameKinds kinds = GameKinds.onClassPath();
    Options options = Commands.options(command, kinds);
    try {
      DefaultParser parser =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get();
      var arguments =
          new Arguments(parser.parse(options, Typos.withPlainDashes(words, options)), kinds);
      if (arguments.has("help")) {
        Help.command(command, options, console);
      } else {
        command.run(arguments, console);
      }
    } catch (ParseException | UsageException e) {
      throw new UsageException(
          complaint(e, options) + " (see kibitz " + command.about().name() + " --help)");
    }
  }

  private static String complaint(Exception refusal, Options options) {
    var known = options.getOptions().stream().map(option -> "--" + option.getLongOpt());
    return switch (refusal) {
      case UnrecognizedOptionException e ->
          "there is no option " + e.getOption() + Typos.guess(e.getOption().split("=")[0], known);
      case MissingArgumentException e -> "--" + e.getOption().getLongOpt() + " needs a value";
      default -> String.valueOf(refusal.getMessage());
    };
  }
}
