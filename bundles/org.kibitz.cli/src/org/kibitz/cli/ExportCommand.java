package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Options;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.bridge.HandRecords;
import org.kibitz.notation.GameKinds;
import org.kibitz.presentation.Export;

/** {@code kibitz export}: writes the chosen games in a format. */
final class ExportCommand implements Command {
  @Override
  public About about() {
    return new About(
        "export",
        "PATH... [--to FORMAT] [-o FILE] [options]",
        "Write games in another format, or as a page to print",
        "match.lin --contract 3NT -o games.pbn");
  }

  @Override
  public Options options(GameKinds kinds) {
    Options options =
        Filters.options(kinds.all())
            .addOption(GameNumbers.option())
            .addOption(Arguments.flag("hands", "Bridge: each board once, with only its hands"));
    return Arguments.withReading(Exporter.withOptions(options, kinds));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    var exporter = new Exporter(arguments, console);
    var inputs = new Inputs(arguments, console);
    var filters = new Filters(arguments, inputs);
    var numbers = new GameNumbers(arguments, inputs);
    String format = exporter.format();
    List<Path> all = inputs.files();
    inputs.keep(
        kind -> Export.holds(format, kind),
        kind -> kind.id() + " games cannot be written as " + format);
    var records = new HandRecords();
    if (arguments.has("hands")) {
      inputs.keep(BridgeKind.class::isInstance, _ -> "--hands is for bridge deals");
    }
    exporter.write(
        all,
        sink ->
            filters.forEach(
                _ -> List.of(),
                (file, passed) -> {
                  int[] rows = numbers.among(passed.rows(), file);
                  if (arguments.has("hands")) {
                    sink.add(HandRecords.of(file), records.unseen(file, rows));
                  } else {
                    sink.add(file, rows);
                  }
                }));
  }
}
