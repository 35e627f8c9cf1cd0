package org.kibitz.bridge;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.Problem;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Tally;
import org.kibitz.notation.io.Progress;

/** Opens files as the front ends do. */
final class BridgeFiles {
  static final BridgeKind KIND = new BridgeKind();

  private BridgeFiles() {}

  static GameFile open(Path path) throws IOException {
    return new GameKinds(List.of(KIND)).open(path, ReadOptions.DEFAULT, Progress.NONE);
  }

  static List<BridgeGame> games(Path path) throws IOException {
    try (GameFile file = open(path)) {
      file.scan(List.of(), Progress.NONE);
      List<BridgeGame> games = new ArrayList<>();
      for (int row = 0; row < file.table().size(); row++) {
        games.add((BridgeGame) file.read(row));
      }
      return games;
    }
  }

  static Tally check(Path path, int threads, List<Problem> problems) throws IOException {
    try (GameFile file = open(path)) {
      return file.check(threads, problems::add, Progress.NONE);
    }
  }

  static List<Board> exported(List<BridgeGame> games, String ending) throws IOException {
    var text = new StringWriter();
    GameWriter writer = KIND.writer(ending, text);
    for (Game game : games) {
      writer.write(game);
    }
    writer.finish();
    return new Paste(ending, text.toString()).boards();
  }
}
