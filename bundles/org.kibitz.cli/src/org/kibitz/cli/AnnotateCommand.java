package org.kibitz.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.kibitz.bridge.annotate.AnnotateOptions;
import org.kibitz.bridge.annotate.AnnotateOptions.PlayStyle;
import org.kibitz.bridge.annotate.Annotator;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.io.Progress;

/** {@code kibitz annotate}: adds double-dummy tags to PBN, with the flags of bridge-solver. */
final class AnnotateCommand implements Command {
  private static final Path STANDARD_INPUT = Path.of("-");

  @Override
  public About about() {
    return new About(
        "annotate",
        "-i PATH... [-o FILE | -w] [options]",
        "Add double-dummy tricks and par to PBN files",
        "-w -i lessons/");
  }

  @Override
  public Options options(GameKinds kinds) {
    return new Options()
        .addOption(
            option("i", "input", "Files and folders, or - for standard input")
                .hasArgs()
                .argName("PATH...")
                .get())
        .addOption(Output.option())
        .addOption(option("w", "in-place", "Rewrite each file that changes").get())
        .addOption(Arguments.valued("encoding", "NAME", "For UTF-16 without a byte-order mark"))
        .addOption(Arguments.flag("recalculate", "Redo boards that already have analysis"))
        .addOption(Arguments.flag("mark-verified", "Set the verified bit in BCFlags"))
        .addOption(Arguments.flag("play", "Add the cost of every card, as DoubleDummyPlay"))
        .addOption(Arguments.flag("play-explicit", "With --play: write no shorthand"))
        .addOption(Arguments.threadsOption())
        .addOption(option("v", "verbose", "Report progress by tenths, and a summary").get())
        .addOption(
            Option.builder()
                .longOpt("bench")
                .optionalArg(true)
                .argName("[quick|full]")
                .desc("Time the solver on 20 or 200 random deals")
                .get())
        .addOption(Arguments.flag("json", "With --bench: print JSON"))
        .addOption(option("V", "version", "Show the version").get());
  }

  private static Option.Builder option(String letter, String name, String description) {
    return Option.builder(letter).longOpt(name).desc(description);
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    if (arguments.has("version")) {
      Help.version(console);
      return;
    }
    check(arguments);
    int cores = Runtime.getRuntime().availableProcessors();
    int threads = Math.clamp(arguments.number("threads", 0, cores), 1, cores);
    if (arguments.has("bench")) {
      SolverBench.run(arguments.text("bench").orElse("full"), threads, arguments, console);
      return;
    }
    var annotator =
        new Annotator(
            annotateOptions(arguments),
            threads,
            console::message,
            arguments.readOptions().encoding());
    Progress bar = console.progress("Annotating");
    Progress progress =
        arguments.has("verbose")
            ? new ProgressLines(console).orCancelledWhen(bar::isCancelled)
            : bar;
    console.writingFiles(() -> annotate(annotator, arguments, console, progress));
  }

  private static void check(Arguments arguments) {
    List<String> inputs = inputs(arguments);
    if (inputs.isEmpty() != arguments.has("bench")) {
      throw new UsageException(
          inputs.isEmpty() ? "name the input with -i" : "--bench does not go with --input");
    }
    arguments.refuseTogether("output", "in-place");
    for (String option : List.of("output", "in-place")) {
      arguments.refuseTogether("bench", option);
    }
    needs(arguments, "play-explicit", "play");
    needs(arguments, "json", "bench");
    if (inputs.contains("-") && (inputs.size() > 1 || arguments.has("in-place"))) {
      throw new UsageException("standard input must be the only input, and without --in-place");
    }
  }

  /** As in all other commands, a path needs no option before it. */
  private static List<String> inputs(Arguments arguments) {
    return Stream.concat(arguments.texts("input").stream(), arguments.words().stream()).toList();
  }

  private static void needs(Arguments arguments, String option, String needed) {
    if (arguments.has(option) && !arguments.has(needed)) {
      throw new UsageException("--" + option + " needs --" + needed);
    }
  }

  private static AnnotateOptions annotateOptions(Arguments arguments) {
    PlayStyle style = arguments.has("play-explicit") ? PlayStyle.EXPLICIT : PlayStyle.SHORT;
    return new AnnotateOptions(
        arguments.has("recalculate"),
        arguments.has("mark-verified"),
        arguments.has("play") ? style : PlayStyle.NONE);
  }

  private static void annotate(
      Annotator annotator, Arguments arguments, Console console, Progress progress)
      throws IOException {
    List<Path> paths = inputs(arguments).stream().map(Arguments::path).toList();
    boolean piped = paths.contains(STANDARD_INPUT);
    List<Path> files = piped ? paths : Annotator.files(paths, console::fail);
    boolean inPlace = arguments.has("in-place");
    if (files.isEmpty() || !inPlace && (files.size() > 1 || console.status() != 0)) {
      if (console.status() == 0) {
        console.fail(
            files.isEmpty()
                ? "no .pbn file found"
                : files.size() + " files found; annotate them with --in-place, or name one");
      }
      return;
    }
    Optional<Path> output = Output.file(arguments);
    Annotator.Summary summary;
    if (inPlace || !piped && output.isPresent() && isSame(files.getFirst(), output.get())) {
      summary = annotator.inPlace(files, console::fail, progress);
    } else {
      Copy copy = new Copy(annotator, files.getFirst(), console, progress);
      summary = output.isPresent() ? copy.toFile(output.get()) : copy.to(console.bytes());
    }
    if (arguments.has("verbose")) {
      String rewritten = "; " + summary.filesRewritten() + " of " + files.size() + " files changed";
      console.message(
          summary.text() + "; " + summary.solved() + " solved" + (inPlace ? rewritten : ""));
    }
  }

  private static boolean isSame(Path input, Path output) throws IOException {
    return Files.isRegularFile(output) && input.toRealPath().equals(output.toRealPath());
  }

  private record Copy(Annotator annotator, Path input, Console console, Progress progress) {
    Annotator.Summary to(OutputStream out) throws IOException {
      if (input.equals(STANDARD_INPUT)) {
        return annotator.copy(Path.of("stdin"), console.in(), 0, out, progress);
      }
      try (InputStream in = new FileInputStream(input.toFile())) {
        return annotator.copy(input, in, Files.size(input), out, progress);
      }
    }

    Annotator.Summary toFile(Path output) throws IOException {
      var summaries = new ArrayList<Annotator.Summary>();
      Output.write(output, out -> summaries.add(to(out)));
      return summaries.getFirst();
    }
  }
}
