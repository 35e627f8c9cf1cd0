package org.kibitz.cli;

import java.util.Objects;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.presentation.Paragraphs;

/** Prints help and the version. */
final class Help {
  private static final int NAME_WIDTH = 26;
  private static final int LINE_WIDTH = 80;

  private Help() {}

  static void overview(Console console) {
    console.line("Usage: kibitz [PATH...]            Open the workbench");
    console.line("       kibitz COMMAND [--help]     Run a command");
    console.line("       kibitz --version");
    console.line("");
    for (Command command : Commands.all()) {
      console.line("  %-12s%s".formatted(command.about().name(), command.about().summary()));
    }
    console.line("");
    console.line("Exit status: 0 done, 1 failed or found an illegal game, 2 bad arguments.");
  }

  static void command(Command command, Options options, Console console) {
    Command.About about = command.about();
    console.line("Usage: kibitz " + about.name() + " " + about.usage());
    console.line(about.summary() + ".");
    console.line("");
    for (Option option : options.getOptions()) {
      String names =
          (option.getOpt() == null ? "    " : "-" + option.getOpt() + ", ")
              + "--"
              + option.getLongOpt()
              + (option.hasArgName() ? " " + option.getArgName() : "");
      for (String line : Paragraphs.wrap(option.getDescription(), LINE_WIDTH - NAME_WIDTH - 3)) {
        console.line("  " + names + TextWidth.padding(names, NAME_WIDTH) + " " + line);
        names = "";
      }
    }
    console.line("");
    console.line("Example: kibitz " + about.name() + " " + about.example());
  }

  static void version(Console console) {
    String version = Help.class.getPackage().getImplementationVersion();
    console.line("kibitz " + Objects.requireNonNullElse(version, "(not packaged)"));
  }
}
