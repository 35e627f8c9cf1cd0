package org.kibitz.cli;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.Export;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.TableModel;

/** {@code kibitz export}: writes the chosen games in a format. */
final class ExportCommand implements Command {
  @Override
  public About about() {
    return new About(
        "export",
        "PATH... --to FORMAT [options]",
        "Write the chosen games in another format, or as a page to print",
        "match.lin --contract 3NT --to pbn -o games.pbn");
  }

  @Override
  public Options options(GameKinds kinds) {
    List<String> formats = Export.formats(kinds);
    Option output =
        Option.builder("o")
            .longOpt("output")
            .hasArg()
            .argName("FILE")
            .desc("Write to a file (default: standard output)")
            .get();
    return Arguments.withReading(
        Filters.options(kinds)
            .addOption(
                new ChoiceOption("to", "FORMAT", "One of " + String.join(", ", formats), formats))
            .addOption(output));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    String format = arguments.required("to").toLowerCase(Locale.ROOT);
    List<String> formats = Export.formats(arguments.kinds());
    if (!formats.contains(format)) {
      throw new UsageException("--to takes one of " + String.join(", ", formats));
    }
    var inputs = new Inputs(arguments, console);
    Filters.requireUsable(arguments, inputs.files());
    if (arguments.text("output").orElse("-").equals("-")) {
      // Standard output often ends on a screen by way of a pager. A file keeps every character.
      var out =
          new OutputStreamWriter(new WithoutControls(console.bytes()), StandardCharsets.UTF_8);
      write(new Export(format, out), inputs, arguments, console);
      return;
    }
    Path target = Arguments.path(arguments.required("output"));
    Export.requireNotAmong(target, inputs.files());
    try (var file = new AtomicFile(target)) {
      var export = new Export(format, new OutputStreamWriter(file.out(), StandardCharsets.UTF_8));
      write(export, inputs, arguments, console);
      if (export.count() > 0) {
        file.commit();
      }
    }
  }

  private static void write(Export export, Inputs inputs, Arguments arguments, Console console)
      throws IOException {
    List<Path> named = arguments.paths();
    inputs.forEach(
        path -> {
          try (GameFile file = inputs.open(path)) {
            Optional<Criteria> criteria = Filters.criteria(arguments, file.kind());
            if (!export.holds(file.kind())) {
              if (named.contains(path)) {
                throw new FileProblem(
                    path,
                    file.kind().id() + " games cannot be written as " + arguments.required("to"));
              }
            } else if (criteria.isPresent()) {
              file.scan(criteria.get().columnsUsed(), console.progress(path.toString()));
              ShownRows rows = new TableModel(file).show(criteria.get());
              export.add(file, rows.size(), rows::row, console.progress(path.toString()));
            }
          }
        });
    export.finish();
    if (export.count() == 0 && console.status() == 0) {
      console.fail("no game was chosen, so nothing was written");
    }
  }
}
