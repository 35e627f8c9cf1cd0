package org.kibitz.bridge.annotate;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.annotate.AnnotateOptions.PlayStyle;
import org.kibitz.notation.io.Progress;

/** Deals that solve at once, and a way to annotate text. */
final class Samples {
  /** Each hand is one suit. */
  static final String DEAL =
      "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432\"]";

  static final String TRICKS = "[DoubleDummyTricks \"0d0d00d0d000d0d00d0d\"]";
  static final String BOARD = "[Event \"Café\"]\n[Vulnerable \"None\"]\n" + DEAL + "\n";
  static final AnnotateOptions RECALCULATE = new AnnotateOptions(true, false, PlayStyle.NONE);

  private Samples() {}

  static byte[] annotate(byte[] text, AnnotateOptions options, List<String> notes) {
    var out = new ByteArrayOutputStream();
    try {
      new Annotator(options, 2, notes::add)
          .copy(Path.of("in.pbn"), new ByteArrayInputStream(text), 0, out, Progress.NONE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static String annotate(String text, AnnotateOptions options) {
    byte[] bytes = annotate(text.getBytes(StandardCharsets.UTF_8), options, new ArrayList<>());
    return new String(bytes, StandardCharsets.UTF_8);
  }

  static String annotate(String text) {
    return annotate(text, AnnotateOptions.DEFAULT);
  }

  /** The text without the lines of the four analysis tags. */
  static String strip(String text) {
    return text.replaceAll(
        "(?:\r\r\n|\r\n|\r|\n)(?:\\[(?:DoubleDummyTricks|Optimum\\w+|ParContract) \"[^\r\n]*\"]"
            + "|[NESW] [N ][TSHDC] +\\d+)",
        "");
  }
}
