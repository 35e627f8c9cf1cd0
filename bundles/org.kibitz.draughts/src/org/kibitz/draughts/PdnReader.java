package org.kibitz.draughts;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.GameStarts;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.replay.Rulebook;
import org.kibitz.notation.GameReader;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Tally;
import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/** Reads the games of a PDN file. */
public final class PdnReader implements GameReader {
  /** Passing over this much text takes about as long as opening a file at another place. */
  private static final int NEAR_BYTES = 16 << 10;

  private final Source source;
  private final Rulebook rulebook;

  /** Is shown games one after another. */
  public interface GameVisitor {
    /**
     * Sees a game whose main line has been played.
     *
     * @param number the game's number, from 1
     * @param replay stands on the game until this call returns
     */
    void visit(int number, GameReplay replay) throws IOException;
  }

  PdnReader(Source source, @Nullable String gameType) {
    this.source = source;
    rulebook = new Rulebook(source, gameType);
  }

  @Override
  public void scan(RowWriter rows, Progress progress) throws IOException {
    try (ByteWindow window = source.window(0, progress)) {
      var replay = new GameReplay(rulebook, window);
      while (replay.next()) {
        Columns.fill(rows, replay);
        rows.add(replay.cutter().offset(), 0);
      }
    }
  }

  @Override
  public int fewestUsefulThreads() {
    return 2;
  }

  @Override
  public void scanSparsely(RowWriter rows, int stretchBytes, Progress progress) throws IOException {
    for (long at = 0; at < source.size(); at = GameStarts.after(source, at, at + stretchBytes)) {
      progress.checkCancelled();
      rows.add(at, 0);
      progress.reached(at, source.size());
    }
  }

  @Override
  public DraughtsGame read(Place place) throws IOException {
    try (ByteWindow window = source.window(place.offset(), Progress.NONE)) {
      var replay = new GameReplay(rulebook, window);
      replay.next();
      replay.lex();
      replay.play();
      return new DraughtsGame(source, replay, place.number());
    }
  }

  @Override
  public Tally check(Place first, long end, Consumer<Problem> problems, Progress progress)
      throws IOException {
    var checker = new Checker(problems);
    replay(first, end, checker, progress);
    return new Tally(checker.games, checker.plies, checker.games - checker.illegal, Map.of());
  }

  /** Plays the main line of each game of a stretch, as {@link #check} does, allocating little. */
  public void replay(Place first, long end, GameVisitor visitor, Progress progress)
      throws IOException {
    try (ByteWindow window = source.window(first.offset(), progress)) {
      var replay = new GameReplay(rulebook, window);
      for (int number = first.number(); replay.next() && replay.cutter().offset() < end; number++) {
        replay.lex();
        replay.play();
        visitor.visit(number, replay);
      }
    }
  }

  /** Plays the games at some places, passing over the few between those that lie close together. */
  void replay(List<Place> places, GameVisitor visitor) throws IOException {
    for (int next = 0; next < places.size(); ) {
      try (ByteWindow window = source.window(places.get(next).offset(), Progress.NONE)) {
        var replay = new GameReplay(rulebook, window);
        Place place;
        do {
          place = places.get(next++);
          boolean found;
          do {
            found = replay.next();
          } while (found && replay.cutter().offset() < place.offset());
          replay.lex();
          replay.play();
          visitor.visit(place.number(), replay);
        } while (next < places.size() && isJustAfter(place, places.get(next)));
      }
    }
  }

  private static boolean isJustAfter(Place place, Place other) {
    return other.number() > place.number() && other.offset() - place.offset() < NEAR_BYTES;
  }

  /** Counts games, and builds in full only those that have variations or something to report. */
  private final class Checker implements GameVisitor {
    private final Consumer<Problem> problems;
    long games;
    long plies;
    long illegal;

    Checker(Consumer<Problem> problems) {
      this.problems = problems;
    }

    @Override
    public void visit(int number, GameReplay replay) throws IOException {
      games++;
      plies += replay.text().plies();
      if (!replay.isPlain()) {
        List<Problem> found = new DraughtsGame(source, replay, number).problems();
        found.forEach(problems);
        illegal += found.stream().anyMatch(p -> p.severity() == Problem.Severity.ERROR) ? 1 : 0;
      }
    }
  }
}
