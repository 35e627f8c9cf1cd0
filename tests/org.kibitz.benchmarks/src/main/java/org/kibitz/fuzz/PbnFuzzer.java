package org.kibitz.fuzz;

import static org.kibitz.fuzz.Reading.agree;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.kibitz.bridge.annotate.AnnotateOptions;
import org.kibitz.bridge.annotate.Annotation;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Lexer;
import org.kibitz.bridge.solver.TrickTable;

/** PBN: reading, drawing, export, and the annotator's rewriting with a table that is not solved. */
public final class PbnFuzzer {
  private static final DealOracles ORACLES = new DealOracles("pbn", PbnReader.START);
  private static final TrickTable TABLE = new TrickTable("2333223332aaaabaaaab");
  private static final AnnotateOptions AGAIN =
      new AnnotateOptions(true, true, AnnotateOptions.PlayStyle.NONE);

  private PbnFuzzer() {}

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] text) throws IOException {
    ORACLES.check(text);
    for (AnnotateOptions options : List.of(AnnotateOptions.DEFAULT, AGAIN)) {
      byte[] once = annotate(text, options);
      agree("a second run", true, Arrays.equals(once, annotate(once, options)));
      agree("annotated boards", records(text), records(once));
      agree("only additions", true, options == AGAIN || holdsInOrder(once, text));
    }
  }

  private static List<?> records(byte[] text) throws IOException {
    return ORACLES.boards(text).stream()
        .map(board -> List.of(board.deal(), board.tag("Event"), DealOracles.record(board)))
        .toList();
  }

  private static byte[] annotate(byte[] text, AnnotateOptions options) throws IOException {
    var reader = new PbnReader(new ByteArrayInputStream(text), Decoder.UTF_8);
    Lexer lexer = reader.lexer();
    var out = new ByteArrayOutputStream();
    while (reader.nextStretch()) {
      Annotation annotation = Annotation.of(reader, options, fault -> {});
      if (annotation == null) {
        out.write(lexer.bytes(), lexer.start(), lexer.end() - lexer.start());
      } else {
        out.write(annotation.write(TABLE, List.of()));
      }
    }
    return out.toByteArray();
  }

  private static boolean holdsInOrder(byte[] whole, byte[] part) {
    int found = 0;
    for (int at = 0; at < whole.length && found < part.length; at++) {
      found += whole[at] == part[found] ? 1 : 0;
    }
    return found == part.length;
  }
}
