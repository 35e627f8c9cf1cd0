package org.kibitz.cli;

import java.io.IOException;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;
import org.kibitz.terminal.Viewer;

/** {@code kibitz view}: the terminal viewer. */
final class ViewCommand implements Command {
  @Override
  public About about() {
    return new About(
        "view", "PATH [options]", "Browse a file or folder in the terminal", "games/match.pbn");
  }

  @Override
  public Options options(GameKinds kinds) {
    return Arguments.withReading(new Options());
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    new Viewer(arguments.kinds(), arguments.readOptions()).show(arguments.path());
  }
}
