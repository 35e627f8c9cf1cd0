package org.kibitz.cli;

import java.io.IOException;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;

/** One command. Creating it does no work; it reports failures through its {@link Console}. */
interface Command {
  /**
   * What help says of a command.
   *
   * @param usage its arguments, as in {@code PATH... [options]}
   * @param example the arguments of a typical call
   */
  record About(String name, String usage, String summary, String example) {}

  About about();

  /** Its options, of which none is marked as required, so that help always works. */
  Options options(GameKinds kinds);

  /** Does the work, or throws a {@link UsageException}. */
  void run(Arguments arguments, Console console) throws IOException;
}
