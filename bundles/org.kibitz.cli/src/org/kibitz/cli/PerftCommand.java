package org.kibitz.cli;

import org.apache.commons.cli.Options;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Perft;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.TooManyCapturesException;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.GameKinds;

/** {@code kibitz perft}: counts the move paths of a kind of draughts. */
final class PerftCommand implements Command {
  private static final String EVERY_ROUTE = "every-route";

  @Override
  public About about() {
    return new About(
        "perft", "--depth D [options]", "Count draughts move paths", "--type 20 --depth 9");
  }

  @Override
  public Options options(GameKinds kinds) {
    return new Options()
        .addOption(
            Arguments.valued("type", "N", "A GameType, or a name such as english (default: 20)"))
        .addOption(Arguments.valued("depth", "D", "The number of plies"))
        .addOption(Arguments.valued("fen", "FEN", "The position (default: the start)"))
        .addOption(
            Arguments.flag(
                EVERY_ROUTE, "Count each route of a capture, as Italian and Turkish always do"));
  }

  @Override
  public void run(Arguments arguments, Console console) {
    if (!arguments.words().isEmpty()) {
      throw new UsageException("perft reads no file; give a position with --fen");
    }
    String written = arguments.required("depth");
    int depth = arguments.number("depth", 0, 0);
    if (depth > Perft.DEEPEST) {
      throw new UsageException("--depth takes at most " + Perft.DEEPEST + ", not " + written);
    }
    Position position = position(arguments);
    boolean everyRoute = arguments.has(EVERY_ROUTE) || Perft.publishedByRoute(position.variant());
    try {
      console.line(Long.toString(Perft.count(position, depth, everyRoute)));
    } catch (TooManyCapturesException e) {
      console.fail(String.valueOf(e.getMessage()));
    }
  }

  private static Position position(Arguments arguments) {
    String type = arguments.text("type").orElse("20");
    String option = "--type";
    try {
      Variant variant = Variant.parse(type.matches("\\s*\\d.*") ? type : arguments.variant());
      if (!variant.isListed()) {
        throw new IllegalArgumentException("no rules are known for that number");
      }
      option = "--fen";
      return arguments.has("fen") ? Fen.parse(arguments.required("fen"), variant) : variant.start();
    } catch (IllegalArgumentException e) {
      throw new UsageException(option + ": " + e.getMessage());
    }
  }
}
