package org.kibitz.search;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Stamp;

/**
 * A game file in one state, read in one way, for one layer of the index.
 *
 * @param path as the user named it
 * @param identity names the file and the way to read it, however the path is spelled
 * @param stamp differs once the file's content may differ
 */
record Origin(
    Path path, ReadOptions options, GameKind kind, String identity, Stamp stamp, Layer layer) {
  private static final String SEPARATOR = "\0";

  /** Looks at a file as it is now. */
  static Origin of(Path path, ReadOptions options, GameKind kind) throws IOException {
    String variant = kind.variants().isEmpty() ? null : options.variant();
    String way = kind.id() + kind.indexer().version() + " " + options.encoding() + " " + variant;
    String identity = path.toRealPath().toUri() + SEPARATOR + way;
    return new Origin(path, options, kind, identity, Stamp.of(path), Layer.WORDS);
  }

  /** The same file, for another layer. */
  Origin in(Layer other) {
    return new Origin(path, options, kind, identity, stamp, other);
  }

  /** The size of the file on disk. */
  long bytes() {
    return stamp.size();
  }

  /** Names this layer of the file in the index. */
  String key() {
    return identity + SEPARATOR + layer;
  }

  /** Whether the file that a key names is still in a state. */
  static boolean isCurrent(String key, Stamp stamp) {
    try {
      return stamp.isOf(Path.of(URI.create(key.substring(0, key.indexOf(SEPARATOR)))));
    } catch (IOException e) {
      return false;
    }
  }

  void requireUnchanged() throws IOException {
    if (!stamp.isOf(path)) {
      throw new FileProblem(path, "the file has changed since this search; search again");
    }
  }

  /** Opens the file, provided that it is still in this state. The caller closes it. */
  GameFile open(GameKinds kinds, Progress progress) throws IOException {
    GameFile file = kinds.open(path, options, progress);
    if (!file.source().stamp().equals(stamp)) {
      file.close();
      throw new FileProblem(path, "the file changed while it was searched; search again");
    }
    return file;
  }
}
