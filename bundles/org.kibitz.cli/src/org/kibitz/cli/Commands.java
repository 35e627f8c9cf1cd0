package org.kibitz.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;

/** The list of commands. */
final class Commands {
  private Commands() {}

  /** All of them, in the order that help gives. */
  static List<Command> all() {
    var all = new ArrayList<Command>();
    all.add(new ViewCommand());
    all.add(new ListCommand());
    all.add(new ShowCommand());
    all.add(new CheckCommand());

    all.add(new FindCommand());
    all.add(new ExportCommand());
    all.add(new AnnotateCommand());
    all.add(new SolveCommand());
    all.add(new AnalyzeCommand());
    all.add(new WebCommand());
    all.add(new PerftCommand());
    all.add(new CompletionCommand());
    return all;
  }

  static Command named(String name) {
    for (Command command : all()) {
      if (command.about().name().equals(name)) {
        return command;
      }
    }
    throw new UsageException("there is no command or file '" + name + "' (see kibitz --help)");
  }

  /** A command's options, with the one that all have. */
  static Options options(Command command, GameKinds kinds) {
    return command.options(kinds).addOption("h", "help", false, "Show this help");
  }
}
