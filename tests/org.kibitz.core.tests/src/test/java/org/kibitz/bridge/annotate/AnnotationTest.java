package org.kibitz.bridge.annotate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.bridge.annotate.Samples.BOARD;
import static org.kibitz.bridge.annotate.Samples.DEAL;
import static org.kibitz.bridge.annotate.Samples.RECALCULATE;
import static org.kibitz.bridge.annotate.Samples.TRICKS;
import static org.kibitz.bridge.annotate.Samples.annotate;
import static org.kibitz.bridge.annotate.Samples.strip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.annotate.AnnotateOptions.PlayStyle;
import org.kibitz.testing.Corpus;

class AnnotationTest {
  private static final String PLAYED =
      """
      [Deal "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"]
      [Declarer "W"]
      [Contract "2S"]
      [DoubleDummyTricks "kept"]
      [Play "N"]
      """;

  private static List<String> names(String text) {
    return Pattern.compile("\\[(\\w+) ").matcher(text).results().map(m -> m.group(1)).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bc-handrecord-36.pbn", "bc-tag-order-8.pbn"})
  void givesBackBridgeComposersFile(String name) throws IOException {
    String original = Files.readString(Corpus.outside("solver/" + name));
    assertFalse(strip(original).contains("[DoubleDummyTricks"));
    assertEquals(original, annotate(strip(original)));
  }

  @Test
  void onlyAddsLinesToAnyMixOfTagsAndComments() {
    List<String> pieces =
        List.of(
            "[Event \"a {b\"]",
            "  [Room \"Open\"]",
            "[Result \"7\"] [Annotator \"x\"]",
            "[Vulnerable \"All\"] ; why {",
            "[Auction \"N\"]\n7S =1= AP\n[Note \"1:brave\"]",
            "[ScoreTable \"A;B\"]\n\"{\" 2",
            "{one\n\n[Deal \"not a tag\"]\ntwo}",
            "% a { directive",
            "[Zeal \"1\"] {über\nall}");
    var random = new Random(1);
    for (int round = 0; round < 300; round++) {
      List<String> lines = new ArrayList<>(pieces);
      lines.removeIf(line -> random.nextBoolean());
      lines.add(DEAL);
      Collections.shuffle(lines, random);
      String ending = List.of("", "\n", "\n\n", "\n\u001a", "\n{open", " \n ").get(round % 6);
      String lineBreak = List.of("\n", "\r\n", "\r", "\r\r\n").get(random.nextInt(4));
      String text = (String.join("\n", lines) + ending).replace("\n", lineBreak);
      String annotated = annotate(text);
      assertTrue(annotated.contains(TRICKS), annotated);
      assertEquals(text, strip(annotated));
      assertEquals(annotated, annotate(annotated));
      assertEquals(annotated, annotate(annotated, RECALCULATE));
    }
  }

  @Test
  void gamesThatShareALineEachGetTheirOwnTags() {
    String annotated = annotate(DEAL + DEAL);
    assertEquals(annotate(DEAL) + "\n" + annotate(DEAL), annotated);
    assertEquals(annotated, annotate(annotated));
  }

  @Test
  void tagsGoInBridgeComposersOrderAndNotesStayWithTheirAuction() {
    String text = BOARD + "[Room \"1\"]\n[Auction \"N\"]\nAP\n[Note \"1:a\"]\n[ScoreTable \"A\"]\n";
    assertEquals(
        "Event Vulnerable Deal DoubleDummyTricks OptimumScore ParContract Room Auction Note"
            + " OptimumResultTable ScoreTable",
        String.join(" ", names(annotate(text))));
  }

  @Test
  void parNeedsAStatedVulnerability() {
    assertEquals(List.of("Deal", "DoubleDummyTricks", "OptimumResultTable"), names(annotate(DEAL)));
  }

  @Test
  void analysisThatIsThereStaysUnlessRecalculated() {
    String stale = BOARD + "[OptimumScore \"NS 1\"] ; mine\n";
    String annotated = annotate(stale);
    assertTrue(annotated.contains(TRICKS + "\n[OptimumScore \"NS 1\"] ; mine\n[ParContract"));
    assertEquals(annotated.replace("NS 1\"", "NS 1510\""), annotate(annotated, RECALCULATE));
  }

  @Test
  void recalculatingReplacesRowsAndKeepsCommentsAmongThem() {
    String table = "[OptimumResultTable \"Old\"]\nN NT 9\n{a\nN S 1}\nE S 1\n";
    String annotated = annotate(BOARD + table, RECALCULATE);
    assertEquals(annotate(BOARD) + "{a\nN S 1}\n", annotated);
  }

  @Test
  void aBoardThatCannotBeDoneIsLeftWithANote() {
    String text =
        BOARD + "[OptimumResultTable \"\"]\nask Mary\n\n" + DEAL.replace("N:A", "N:K") + "\n";
    List<String> notes = new ArrayList<>();
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    assertArrayEquals(bytes, annotate(bytes, RECALCULATE, notes));
    assertEquals(
        List.of("in.pbn:4", "in.pbn:7"), notes.stream().map(n -> n.split(": ")[0]).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "% PBN 2.1\n",
        "[Deal \"N:... ... ... ...\"]\n",
        "[Deal \"N:A... K... Q... J...\"]",
        "[Deal \"N:AKQJT98765432... - ..AKQJT98765432. -\"]\n",
        DEAL + "\n[DoubleDummyTricks \"wrong\"]\n"
      })
  void passesUntouched(String text) {
    assertEquals(text, annotate(text, new AnnotateOptions(false, true, PlayStyle.SHORT)));
  }

  @ParameterizedTest
  @CsvSource({"1f,8001f", "8001F,8001f", "f0000001,f0080001", "?,80000"})
  void markingKeepsTheOtherBits(String before, String after) {
    var options = new AnnotateOptions(false, true, PlayStyle.NONE);
    String marked = annotate(BOARD + "[BCFlags \"" + before + "\"]\n", options);
    assertEquals(annotate(BOARD, options).replace("80000", after), marked);
    assertTrue(marked.contains(DEAL + "\n[BCFlags \"" + after + "\"]\n" + TRICKS));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-8", "UTF-16", "x-UTF-16LE-BOM", "x-UTF-32LE-BOM"})
  void keepsTheEncoding(Charset charset) {
    String text = BOARD + "{€ ♠ 🂡}\r\n";
    assertArrayEquals(
        annotate(text).getBytes(charset),
        annotate(text.getBytes(charset), AnnotateOptions.DEFAULT, List.of()));
  }

  /** DDS values North's leads at five tricks, and at four for a heart. */
  @Test
  void playCostsHaveTheRowsAndColumnsOfThePlay() {
    var explicit = new AnnotateOptions(false, false, PlayStyle.EXPLICIT);
    String text = PLAYED + "CT C4 CA CJ\n- - H8 H4\n*\n";
    String added = annotate(text, explicit).substring(text.length());
    assertLinesMatch(
        List.of(
            "[DoubleDummyPlay \"N\"]",
            "000\\.1111\\.000\\.000 \\.{3}\\d0 \\.{3}0\\d{4} \\.{3}\\d0\\d",
            "- - \\d\\d\\.\\d0\\d\\.\\d{3}\\.\\d{4} \\.\\d\\d0\\.\\."),
        added.lines().toList());
    assertEquals(text + added, annotate(text + added, explicit));
  }

  @Test
  void playCostsAreShortenedWhereNothingMatters() {
    String play = "[Declarer \"N\"]\n[Contract \"7S\"]\n[Play \"E\"]\nHA DA CA S2\nHK DK CK S3\n";
    var options = new AnnotateOptions(true, false, PlayStyle.SHORT);
    String annotated = annotate(BOARD + play, options);
    assertTrue(annotated.contains("S3\n[DoubleDummyPlay \"E\"]\n*+\n[OptimumResultTable"));
    assertEquals(annotated, annotate(annotated.replace("*+", "1... *\n- ?"), options));
  }
}
