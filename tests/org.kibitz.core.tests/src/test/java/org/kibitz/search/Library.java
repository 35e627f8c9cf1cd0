package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;

/** A folder of game files with an index of its own, and what its updates reported. */
final class Library implements UpdateListener, Closeable {
  static final GameKinds KINDS = GameKinds.onClassPath();

  final Path games;
  final Path cache;
  final SearchIndex index;
  final List<String> read = new ArrayList<>();
  final List<String> failures = new ArrayList<>();
  int rebuilt;

  Library(Path folder) throws IOException {
    games = Files.createDirectories(folder.resolve("games"));
    cache = folder.resolve("index");
    index = new SearchIndex(cache, KINDS);
  }

  /** A small draughts game of one player. */
  static String game(String white) {
    return "[White \"" + white + "\"]\n[GameType \"20\"]\n\n1. 32-28 19-23 *\n\n";
  }

  Path write(String name, String text) throws IOException {
    return Files.writeString(games.resolve(name), text);
  }

  Map<Path, ReadOptions> files() {
    var files = new LinkedHashMap<Path, ReadOptions>();
    KINDS.files(games, this::failed).forEach(file -> files.put(file, ReadOptions.DEFAULT));
    return files;
  }

  Library update() throws IOException {
    read.clear();
    failures.clear();
    index.update(files(), this);
    return this;
  }

  /** Every game of a file, each read on its own. */
  static List<Game> replay(Path path) throws IOException {
    try (GameFile file = KINDS.open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      file.scan(List.of(), Progress.NONE);
      var games = new ArrayList<Game>();
      for (int row = 0; row < file.table().size(); row++) {
        games.add(file.read(row));
      }
      return games;
    }
  }

  Found find(Search search) throws IOException {
    return index.find(search, Integer.MAX_VALUE, Progress.NONE);
  }

  /** Searches by the options of the kind that reads an ending. */
  Found find(String ending, Map<String, String> options) throws IOException {
    GameKind kind = KINDS.of(Path.of("any." + ending)).orElseThrow();
    return find(Search.of("", kind, kind.indexer().query(options)));
  }

  /** The hits for words, as {@code file#game}. */
  List<String> words(String words) throws IOException {
    var names = new ArrayList<String>();
    for (Hits hits : find(Search.forWords(words)).lists()) {
      for (int row = 0; row < hits.table().size(); row++) {
        names.add(hits.file(row).getFileName() + "#" + hits.number(row));
      }
    }
    return names;
  }

  /** The ply at which each hit opens, by the number of its game. */
  static Map<Integer, Integer> plies(Found found) {
    var plies = new TreeMap<Integer, Integer>();
    for (Hits hits : found.lists()) {
      for (int row = 0; row < hits.table().size(); row++) {
        plies.put(hits.number(row), hits.openingPly(row));
      }
    }
    assertEquals(found.count(), plies.size());
    return plies;
  }

  @Override
  public void reached(long done, long total) {
    assertTrue(done <= total);
  }

  @Override
  public void failed(IOException failure) {
    failures.add(FileProblem.describe(failure));
  }

  @Override
  public void rebuilding() {
    rebuilt++;
  }

  @Override
  public void reading(Path file) {
    String name = file.getFileName().toString();
    if (!read.contains(name)) {
      read.add(name);
    }
  }

  @Override
  public void close() throws IOException {
    index.close();
  }
}
