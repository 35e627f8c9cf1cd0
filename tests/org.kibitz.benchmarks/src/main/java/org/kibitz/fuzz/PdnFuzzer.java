package org.kibitz.fuzz;

import static org.kibitz.fuzz.Reading.agree;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kibitz.draughts.Ply;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Position;
import org.kibitz.notation.Game;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;

/** Reads any bytes as PDN. Each move played is legal, and an export reads as the same games. */
public final class PdnFuzzer {
  private PdnFuzzer() {}

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    Optional<Reading> read = Reading.of("pdn", bytes);
    if (read.isEmpty()) {
      return;
    }
    List<Game> games = read.get().games();
    games.forEach(PdnFuzzer::show);
    agree(
        "legal games",
        games.stream().filter(PdnFuzzer::isLegal).count(),
        read.get().tally().legalGames());

    String export = read.get().export("pdn");
    // The mark spares the export a guess at its encoding.
    byte[] marked = ("\ufeff" + export).getBytes(StandardCharsets.UTF_8);
    List<Game> again = Reading.of("pdn", marked).map(Reading::games).orElse(List.of());
    agree("games in\n" + export, games.size(), again.size());
    for (int i = 0; i < games.size(); i++) {
      if (isLegal(games.get(i))) {
        agree("positions in\n" + export, positions(games.get(i)), positions(again.get(i)));
        agree("legality of\n" + export, true, isLegal(again.get(i)));
      }
    }
  }

  private static void show(Game game) {
    game.title();
    game.captions();
    game.status(game.cover());
    game.diagram(game.cover(), Viewpoint.PLAIN, Progress.NONE);
    for (Word word : game.score()) {
      if (word.step() instanceof Ply ply && ply.move() instanceof Move move) {
        Position before = ply.parent().position();
        agree("legality of " + ply.numbered(), true, before.routes().contains(move));
        agree("the position after " + ply.numbered(), before.play(move), ply.position());
      }
    }
  }

  private static boolean isLegal(Game game) {
    return game.problems().stream().allMatch(p -> p.severity() == Problem.Severity.WARNING);
  }

  private static List<Position> positions(Game game) {
    var positions = new ArrayList<>(List.of(((Ply) game.start()).position()));
    for (Word word : game.score()) {
      if (word.step() instanceof Ply ply) {
        positions.add(ply.position());
      }
    }
    return positions;
  }
}
