package org.kibitz.search;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;

/**
 * A game file in one state, read in one way, for one layer of the index.
 *
 * @param path as the user named it
 * @param identity names the file and the way to read it, however the path is spelled
 * @param state differs once the file's content may differ
 */
record Origin(
    Path path,
    ReadOptions options,
    GameKind kind,
    String identity,
    String state,
    long bytes,
    Layer layer) {
  private static final String SEPARATOR = "\0";

  /** Looks at a file as it is now. */
  static Origin of(Path path, ReadOptions options, GameKind kind) throws IOException {
    String variant = kind.variants().isEmpty() ? null : options.variant();
    String way = kind.id() + kind.indexer().version() + " " + options.encoding() + " " + variant;
    String identity = path.toRealPath().toUri() + SEPARATOR + way;
    return new Origin(path, options, kind, identity, state(path), Files.size(path), Layer.WORDS);
  }

  /** The same file, for another layer. */
  Origin in(Layer other) {
    return new Origin(path, options, kind, identity, state, bytes, other);
  }

  /** Names this layer of the file in the index. */
  String key() {
    return identity + SEPARATOR + layer;
  }

  /** Whether the file that a key names is still in a state. */
  static boolean isCurrent(String key, String state) {
    try {
      return state(Path.of(URI.create(key.substring(0, key.indexOf(SEPARATOR))))).equals(state);
    } catch (IOException e) {
      return false;
    }
  }

  void requireUnchanged() throws IOException {
    if (!state(path).equals(state)) {
      throw new FileProblem(path, "the file has changed since this search; search again");
    }
  }

  /** A copy or an unpacked archive can keep a file's size and time, but not its time of change. */
  private static String state(Path path) throws IOException {
    boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
    String names = unix ? "unix:size,lastModifiedTime,ctime" : "size,lastModifiedTime,creationTime";
    var state = new StringBuilder();
    for (Object value : new TreeMap<>(Files.readAttributes(path, names)).values()) {
      state.append(value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : value);
      state.append(' ');
    }
    return state.toString();
  }
}
