package org.kibitz.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameList;
import org.kibitz.presentation.Export;

/** Writes games in the format and to the place that {@code --to} and {@code -o} name. */
final class Exporter {
  private static final String PACKED = ".gz";

  private final Console console;
  private final Optional<Path> target;
  private final String format;

  /** Takes the games that a command has chosen. */
  interface Sink {
    /** Takes rows of games of a kind that the format holds. */
    void add(GameList games, int[] rows) throws IOException;
  }

  /** Gives a command's games to a sink. */
  interface Games {
    void giveTo(Sink sink) throws IOException;
  }

  Exporter(Arguments arguments, Console console) {
    this.console = console;
    this.target = Output.file(arguments);
    List<String> formats = Export.formats(arguments.kinds());
    Optional<String> ending = target.map(Exporter::ending).filter(formats::contains);
    String known = String.join(", ", formats);
    this.format =
        arguments
            .text("to")
            .map(name -> name.strip().toLowerCase(Locale.ROOT))
            .or(() -> ending)
            .orElseThrow(
                () -> new UsageException("name a format with --to, or as -o ends: " + known));
    if (!formats.contains(format)) {
      throw new UsageException("--to takes one of " + known);
    }
    if (!ending.orElse(format).equals(format)) {
      // A file is read as what its name says.
      throw new UsageException("--to " + format + " does not go with a ." + ending.get() + " file");
    }
  }

  static Options withOptions(Options options, GameKinds kinds) {
    List<String> formats = Export.formats(kinds);
    String help = "Write the games as " + String.join(", ", formats) + " (default: as -o ends)";
    return options
        .addOption(new ChoiceOption("to", "FORMAT", help, formats))
        .addOption(Output.option());
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  private static String ending(Path file) {
    String ending = name(file).replaceFirst("\\.gz$", "").replaceFirst("^.*\\.|^[^.]*$", "");
    return "htm".equals(ending) ? "html" : ending;
  }

  String format() {
    return format;
  }

  /** Writes one document, but never over one of the inputs, and never an empty one. */
  void write(Collection<Path> inputs, Games games) throws IOException {
    if (target.isEmpty()) {
      // Standard output often ends on a screen by way of a pager. A file keeps every character.
      write(new WithoutControls(console.bytes()), games);
      return;
    }
    Export.requireNotAmong(target.get(), inputs);
    boolean packed = name(target.get()).endsWith(PACKED);
    Output.Content content = out -> packed ? writePacked(out, games) : write(out, games);
    console.writingFiles(() -> Output.write(target.get(), content));
  }

  private boolean writePacked(OutputStream out, Games games) throws IOException {
    var packer = new GZIPOutputStream(out);
    boolean any = write(packer, games);
    packer.finish();
    return any;
  }

  private boolean write(OutputStream out, Games games) throws IOException {
    var export = new Export(format, new OutputStreamWriter(out, StandardCharsets.UTF_8));
    games.giveTo((list, rows) ->
        export.add(list, rows.length, index -> rows[index], console.progress("Writing")));
    export.finish();
    if (export.count() == 0 && console.status() == 0) {
      console.fail("no game was chosen, so nothing was written");
    }
    return export.count() > 0;
  }
}
