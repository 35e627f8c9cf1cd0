package org.kibitz.cli;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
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

  /** What {@link #threads} reads. */
  static Option threadsOption() {
    return Option.builder("j")
        .longOpt("threads")
        .hasArg()
        .argName("N")
        .desc("Threads to use (default: all cores)")
        .get();
  }

  /** Adds what {@link #readOptions} reads. */
  static Options withReading(Options options) {
    return options
        .addOption(valued("encoding", "NAME", "The files' character set (default: detected)"))
        .addOption(
            valued("type", "N", "The kind of draughts, as 21 or english (default: detected)"));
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
    String[] values = line.getOptionValues(option);
    return values == null ? List.of() : List.of(values);
  }

  String required(String option) {
    return text(option).orElseThrow(() -> new UsageException("--" + option + " is missing"));
  }

  /** An option's value as a whole number of at least {@code least}. */
  int number(String option, int least, int absent) {
    if (!has(option)) {
      return absent;
    }
    String text = required(option).strip();
    if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
      throw new UsageException(
          "--" + option + " takes a whole number from " + least + ", not '" + text + "'");
    }
    return Integer.parseInt(text);
  }

  /** The value of {@code --threads}: by default, and at most, all cores. */
  int threads() {
    int cores = Runtime.getRuntime().availableProcessors();
    return Math.min(cores, number("threads", 1, cores));
  }

  void refuseTogether(String one, String other) {
    if (has(one) && has(other)) {
      throw new UsageException("--" + one + " does not go with --" + other);
    }
  }

  /** For a condition, of which the last must not silently replace the others. */
  void refuseTwice(String option) {
    if (texts(option).size() > 1) {
      throw new UsageException("--" + option + " may be given once only");
    }
  }

  /** The arguments that belong to no option. */
  List<String> words() {
    return line.getArgList();
  }

  /** The words as paths, of which there must be one at least. */
  List<Path> paths() {
    if (words().isEmpty()) {
      throw new UsageException("name the games' file or folder");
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
    if (text.isEmpty()) {
      throw new UsageException("a path is empty");
    }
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
      throw new UsageException(
          "--encoding takes a name such as UTF-8, windows-1252 or IBM866, not '"
              + required("encoding")
              + "'");
    }
  }

  /** The value of {@code --type}, which may also be given as a word of a variant's name. */
  String variant() {
    String typed = required("type").strip();
    List<Choice> known = kinds.all().stream().flatMap(kind -> kind.variants().stream()).toList();
    List<Choice> named = known.stream().filter(choice -> choice.isNamed(typed)).toList();
    // Of several, the one whose name starts with the word is meant.
    if (named.size() == 1 || !named.isEmpty() && startsWith(named.getFirst(), typed)) {
      return named.getFirst().value();
    }
    var names = new StringJoiner(", ");
    (named.isEmpty() ? known : named).forEach(one -> names.add(one.value() + " " + one.label()));
    throw new UsageException("--type takes one of " + names);
  }

  private static boolean startsWith(Choice choice, String word) {
    return choice.label().regionMatches(true, 0, word, 0, word.length());
  }
}
