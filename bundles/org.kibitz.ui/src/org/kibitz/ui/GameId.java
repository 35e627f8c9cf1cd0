package org.kibitz.ui;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameList;

/** Names a game, whichever table lists it: its file, and its number there, from 1. */
public record GameId(Path file, int number) {
  /** The game in a row of a list. */
  public static GameId of(GameList games, int row) {
    return new GameId(games.file(row), games.number(row));
  }

  /** Its row in a list, or -1 if it is not among the rows so far. */
  public int rowIn(GameList games) {
    int size = games.table().size();
    if (games instanceof GameFile) {
      return number <= size && file.equals(games.file(0)) ? number - 1 : -1;
    }
    return IntStream.range(0, size)
        .filter(row -> games.number(row) == number && file.equals(games.file(row)))
        .findFirst()
        .orElse(-1);
  }
}
