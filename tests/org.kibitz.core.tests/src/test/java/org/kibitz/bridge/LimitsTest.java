package org.kibitz.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.bridge.annotate.AnnotateOptions;
import org.kibitz.bridge.annotate.Annotator;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.notation.io.Progress;

/** A deal past a limit is refused by name, and the next is read. */
class LimitsTest {
  private static final String WORDS = "over 200000 words";
  private static final String TAG = "tag of over 64 KB";

  private record Excess(String ending, String before, String unit, String after, String limit) {}

  static Stream<Excess> excesses() {
    return Stream.of(
        new Excess("pbn", "[Site \"", "x", "\"]", TAG),
        new Excess("pbn", "[Auction \"N\"]", "1C ", "", WORDS),
        new Excess("pbn", "[ScoreTable \"Contract\"]", "1C\n", "", WORDS),
        new Excess("pbn", "", "[Note \"1:a\"]", "", WORDS),
        new Excess("pbn", "", "{}", "", WORDS),
        new Excess("lin", "nt|", "x", "|", TAG),
        new Excess("lin", "", "pg||", "", WORDS),
        new Excess("lin", "", "mb|p|", "", WORDS));
  }

  @ParameterizedTest
  @MethodSource("excesses")
  void onlyTheDealPastTheLimitIsSkipped(Excess excess) {
    String small = "pbn".equals(excess.ending()) ? "\n\n[Board \"1\"]\n" : "qx|o1|md|1|";
    String text = small + excess.before() + excess.unit().repeat(200_001) + excess.after() + small;
    List<Board> boards = new Paste(excess.ending(), text).boards();
    assertEquals(2, boards.size());
    assertTrue(boards.getFirst().refusal().contains(excess.limit()));
    assertEquals("1", boards.getLast().tag("Board"));
  }

  @Test
  void theAnnotatorRefusesGzipThatExpandsHugely() throws IOException {
    var member = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(member)) {
      out.write(" ".repeat(1 << 20).getBytes(StandardCharsets.UTF_8));
    }
    var packed = new ByteArrayOutputStream();
    for (int megabyte = 0; megabyte < 100; megabyte++) {
      member.writeTo(packed);
    }
    var in = new ByteArrayInputStream(packed.toByteArray());
    var annotator = new Annotator(AnnotateOptions.DEFAULT, 1, _ -> {});
    IOException refusal =
        assertThrows(
            IOException.class,
            () ->
                annotator.copy(
                    Path.of("a"), in, 0, OutputStream.nullOutputStream(), Progress.NONE));
    assertTrue(refusal.getMessage().contains("100 times its size"));
  }
}
