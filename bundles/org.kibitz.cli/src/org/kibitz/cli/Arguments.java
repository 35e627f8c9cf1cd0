package org.kibitz.cli;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.table.Choice;

/** A command's parsed arguments, and the options that several commands share. */
final class Arguments {
  private final CommandLine line;
  private final GameKinds kinds;

  Arguments(CommandLine line, GameKinds kinds) {
    this.line = line;
    this.kinds = kinds;
  }

  /** An option without a value. */
  static Option flag(String name, String description) {
    return Option.builder().longOpt(name).desc(description).get();
  }

  /** An option with one value. */
  static Option valued(String name, String value, String description) {
    return Option.builder().longOpt(name).hasArg().argName(value).desc(description).get();
  }

  static Option json() {
    return flag("json", "Print one JSON object a line");
  }

  /** Adds what {@link #readOptions} reads. */
  static Options withReading(Options options) {
    return options
        .addOption(valued("encoding", "NAME", "The files' character set (default: detected)"))
        .addOption(valued("type", "N", "The kind of draughts, as a GameType (default: detected)"));
  }

  GameKinds kinds() {
    return kinds;
  }

  boolean has(String option) {
    return line.hasOption(option);
  }

  /** An option's value; the last, if it was given twice. */
  Optional<String> text(String option) {
    List<String> values = texts(option);
    return values.isEmpty() ? Optional.empty() : Optional.of(values.getLast());
  }

  /** All values of an option. */
  List<String> texts(String option) {
    return has(option) ? List.of(line.getOptionValues(option)) : List.of();
  }

  String required(String option) {
    return text(option).orElseThrow(() -> new UsageException("--" + option + " is missing"));
  }

  /** An option's value as a whole number of at least {@code least}. */
  int number(String option, int least, int absent) {
    if (!has(option)) {
      return absent;
    }
    String text = required(option);
    if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
      throw new UsageException(
          "--" + option + " takes a whole number from " + least + ", not '" + text + "'");
    }
    return Integer.parseInt(text);
  }

  /** The value of {@code --threads}, by default all cores. */
  int threads() {
    return number("threads", 1, Runtime.getRuntime().availableProcessors());
  }

  /** The arguments that belong to no option. */
  List<String> words() {
    return line.getArgList();
  }

  /** The words as paths, of which there must be one at least. */
  List<Path> paths() {
    if (words().isEmpty()) {
      throw new UsageException("name a file");
    }
    return words().stream().map(Arguments::path).toList();
  }

  /** The only word, as a path. */
  Path path() {
    if (words().size() > 1) {
      throw new UsageException("name one file only");
    }
    return paths().getFirst();
  }

  static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new UsageException("'" + text + "' is not a path: " + e.getReason());
    }
  }

  ReadOptions readOptions() {
    return new ReadOptions(has("encoding") ? encoding() : null, has("type") ? variant() : null);
  }

  private Charset encoding() {
    try {
      return Charset.forName(required("encoding"));
    } catch (IllegalArgumentException e) {
      throw new UsageException("there is no character set '" + required("encoding") + "'");
    }
  }

  private String variant() {
    String type = required("type");
    List<String> known =
        kinds.all().stream().flatMap(kind -> kind.variants().stream()).map(Choice::value).toList();
    if (!known.contains(type)) {
      throw new UsageException("--type takes one of " + String.join(", ", known));
    }
    return type;
  }
}
