package org.kibitz.cli;

import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;

/** The list of commands. */
final class Commands {
  private Commands() {}

  /** All of them, in the order that help gives. */
  static List<Command> all() {
    return List.of(
        new ViewCommand(),
        new ListCommand(),
        new ShowCommand(),
        new CheckCommand(),
        new FindCommand(),
        new ExportCommand(),
        new AnnotateCommand(),
        new SolveCommand(),
        new AnalyzeCommand(),
        new WebCommand(),
        new PerftCommand(),
        new CompletionCommand());
  }

  /** The command of a name, in any letter case and in either spelling of English. */
  static Command named(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replace("analyse", "analyze");
    for (Command command : all()) {
      if (command.about().name().equals(plain)) {
        return command;
      }
    }
    if (name.startsWith("-")) {
      throw new UsageException("put a command before " + name + " (see kibitz --help)");
    }
    String guess = Typos.guess(name, all().stream().map(command -> command.about().name()));
    throw new UsageException(
        "there is no command or file '" + name + "'" + guess + " (see kibitz --help)");
  }

  /** A command's options, with the one that all have. */
  static Options options(Command command, GameKinds kinds) {
    return command.options(kinds).addOption("h", "help", false, "Show this help");
  }
}
