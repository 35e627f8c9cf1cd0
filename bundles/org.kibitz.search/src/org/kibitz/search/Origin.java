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
 * @param key names the file, however its path is spelled, the way to read it, and the layer
 * @param stamp differs once the file's content may differ
 */
record Origin(Path path, ReadOptions options, GameKind kind, String key, Stamp stamp, Layer layer) {
  private static final String SEPARATOR = "\0";

  /** Looks at a file as it is now. */
  static Origin of(Path path, ReadOptions options, GameKind kind) throws IOException {
    String variant = kind.variants().isEmpty() ? null : options.variant();
    String way = kind.id() + kind.indexer().version() + " " + options.encoding() + " " + variant;
    String key =
        String.join(SEPARATOR, path.toRealPath().toUri().toString(), way, Layer.WORDS.name());
    return new Origin(path, options, kind, key, Stamp.of(path), Layer.WORDS);
  }

  /** The same file, for another layer. */
  Origin in(Layer other) {
    String stem = key.substring(0, key.length() - layer.name().length());
    return other == layer ? this : new Origin(path, options, kind, stem + other, stamp, other);
  }

  /** The size of the file on disk. */
  long bytes() {
    return stamp.size();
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
    if (!file.source().stamp().isSameAs(stamp)) {
      file.close();
      throw new FileProblem(path, "the file changed while it was searched; search again");
    }
    return file;
  }
}
