package org.kibitz.presentation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.kibitz.notation.diagram.TextWidth;

class ParagraphsTest {
  @Test
  void breaksAtSpacesAndKeepsItsOwnBreaks() {
    assertEquals(
        List.of("one two", "three", "", "four"), Paragraphs.wrap("one two three\n\nfour", 8));
  }

  @Test
  void anIdeographTakesTwoCells() {
    assertEquals(List.of("東京", "大会", "a"), Paragraphs.wrap("東京大会 a", 5));
  }

  @Test
  void losesNoLetterAndOverflowsNoLine() {
    var random = new Random(3);
    List<String> pieces = List.of("a", "b", " ", "\n", "山", "e\u0301", "😀");
    for (int round = 0; round < 2000; round++) {
      String text =
          random.ints(40, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      int width = 2 + random.nextInt(10);
      List<String> lines = Paragraphs.wrap(text, width);
      assertEquals(text.replaceAll("\\s", ""), String.join("", lines).replace(" ", ""));
      lines.forEach(line -> assertTrue(TextWidth.of(line) <= width, line));
    }
  }
}
