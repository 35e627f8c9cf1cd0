package org.kibitz.benchmarks;

import static org.kibitz.benchmarks.RandomGames.LAST_PLAYER;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Step;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.search.Found;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;

/** Indexing through {@code kibitz find}, and then warm searches as the workbench makes them. */
final class SearchJobs {
  private static final String FIND = "find " + LAST_PLAYER + " --json --in @";
  private static final int LISTED = 200;
  private static final int WARM_UPS = 4;
  private static final int RUNS = 5;
  private static final GameKinds KINDS = GameKinds.onClassPath();

  private final GameKind kind;
  private final SearchIndex index;
  private final Map<String, Figure> figures = new LinkedHashMap<>();

  private SearchJobs(GameKind kind, SearchIndex index) {
    this.kind = kind;
    this.index = index;
  }

  static Commands findWords(Commands commands) throws InterruptedException {
    return commands
        .expect("`find` words, with indexing", FIND, LAST_PLAYER)
        .timeAs("`find` words again", FIND);
  }

  /** Has the rest of the index made, by a search that every game passes. */
  static Commands findMore(Commands commands, Input input) throws InterruptedException {
    return input.format().isBridge()
        ? commands.expect("`find --hand`, with indexing", FIND + " --hand=N_0+", LAST_PLAYER)
        : commands.expect(
            "`find --material`, with indexing", FIND + " --material=*+*K_v_*+*K", LAST_PLAYER);
  }

  /** Searches a home's finished index in this process. */
  static Map<String, Figure> warm(Input input, Home home) throws IOException {
    try (var index = new SearchIndex(home.cache().resolve("index"), KINDS)) {
      index.update(
          Map.of(input.path(), ReadOptions.DEFAULT),
          new UpdateListener() {
            @Override
            public void reached(long done, long total) {}

            @Override
            public void failed(IOException failure) {
              throw new UncheckedIOException(failure);
            }
          });
      var jobs = new SearchJobs(KINDS.require(input.path()), index);
      jobs.time("three words", Search.forWords("cup 1972 mul"));
      jobs.time("one letter", Search.forWords("a"));
      if (input.format().isBridge()) {
        jobs.time("hands", jobs.query("hand", "either 25+ fit 8+, contract 4, made"));
        jobs.time("auction and lead", jobs.query("hand", "auction 1NT P, lead S"));
      } else {
        jobs.positions();
      }
      return jobs.figures;
    }
  }

  private void positions() throws IOException {
    Game last;
    try (Found found = index.find(Search.forWords(LAST_PLAYER), 1, Progress.NONE)) {
      last = found.lists().getFirst().read(0);
    }
    Form explorer = kind.indexer().forms().getFirst();
    for (int ply : new int[] {0, 2, 20}) {
      Step step = Cursor.atPly(last, ply).step();
      time("explorer at ply " + ply, Search.of("", kind, explorer.query(Map.of(), step)));
    }
    time("pattern", query("pattern", "W27,28,32:B16,19:E22,23"));
    time("material", query("material", "1+1K v 4"));
  }

  private Search query(String option, String text) {
    return Search.of("", kind, kind.indexer().query(Map.of(option, text)));
  }

  private void time(String name, Search search) throws IOException {
    var seconds = new ArrayList<Double>();
    for (int run = 0; run < WARM_UPS + RUNS; run++) {
      long start = System.nanoTime();
      index.best(search, LISTED, Progress.NONE).close();
      seconds.add(Stopwatch.secondsSince(start));
    }
    figures.put("Warm search: " + name, Figure.median(seconds.subList(WARM_UPS, seconds.size())));
  }
}
