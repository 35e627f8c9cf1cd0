package org.kibitz.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.testing.Run;

/** A file as people save or type it gives what the clean file gives, through every command. */
class SavedFormsTest {
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  /** Each hand is one suit, so that the deal is solved at once. */
  private static final String PBN =
      """
      [Event "Société des Amis"]
      [Date "2031.04.05"]
      [Board "1"]
      [North "Zoë Müller"]
      [Dealer "N"]
      [Vulnerable "NS"]
      [Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
      [Declarer "N"]
      [Contract "4S"]
      [Result "13"]
      [Room "Open"]
      [Auction "N"]
      1S Pass 2D Pass
      4S Pass Pass Pass
      [Play "E"]
      HT DT CT ST
      H2 D2 C2 SA
      *
      [ScoreTable "Names_NS;Contract;Declarer"]
      "Ann Lee" 6S N
      "Bo Ek" 7S N
      """;

  private static final String LIN =
      """
      pn|Ann,Bo,Zoë Müller,Société des Amis|
      md|3SHDAKQJT98765432C,SHDCAKQJT98765432,SAKQJT98765432HDC,|
      ah|Board 1|sv|n|
      mb|1S|mb|p|mb|2D|mb|p|mb|4S|mb|p|mb|p|mb|p|
      pc|HT|pc|DT|pc|CT|pc|ST|
      pc|SA|pc|H2|pc|D2|pc|C2|mc|13|
      """;

  private static final Map<String, List<String>> CLEAN = new HashMap<>();

  @TempDir static Path folder;

  private record Form(String name, UnaryOperator<String> edit, Charset charset) {
    @Override
    public String toString() {
      return name + ", " + charset;
    }
  }

  private static Form form(String name, UnaryOperator<String> edit) {
    return new Form(name, edit, StandardCharsets.UTF_8);
  }

  private static UnaryOperator<String> each(String pattern, UnaryOperator<String> edit) {
    return text ->
        Pattern.compile(pattern)
            .matcher(text)
            .replaceAll(found -> Matcher.quoteReplacement(edit.apply(found.group())));
  }

  static Stream<Form> forms() {
    UnaryOperator<String> curled = text -> text.replaceAll("\"([^\"]*)\"", "“$1”");
    UnaryOperator<String> unbroken =
        each("(?<!Zoë|Société|des) |(?=\n)|(?<=pn\\||md\\|)", any -> "\u00A0");
    UnaryOperator<String> marked = text -> "\uFEFF" + text.replace("\n", "\r\n");
    String suits = "(?<=[1-7])[SHDC]\\b|\\b[SHDC](?=[2TA]\\b)";
    UnaryOperator<String> symbol = suit -> "" + Suit.ofLetter(suit.charAt(0)).symbol();
    return Stream.of(
        form("CR LF", text -> text.replace("\n", "\r\n")),
        form("CR", text -> text.replace("\n", "\r")),
        form("a mark", marked),
        new Form("a mark", marked, StandardCharsets.UTF_16LE),
        new Form("a mark", marked, StandardCharsets.UTF_16BE),
        new Form("no mark", text -> text, WINDOWS),
        form(
            "tags in capitals",
            each("(?<=\\[)\\w+|\\b[a-z]{2}(?=\\|[^|]*\\|(\\w\\w\\||\n))", String::toUpperCase)),
        form("tags in lower case", each("(?<=\\[)\\w+", String::toLowerCase)),
        form(
            "seats, calls and cards in lower case",
            each("\\b[A-Z1-9]+\\b(?!ü)|Pass", String::toLowerCase)),
        form("a blank line after each", text -> text.replace("\n", "\n\n")),
        form("a blank line before the deal", text -> text.replace("\n[Deal ", "\n \n[Deal ")),
        form("a blank line before the auction", text -> text.replace("\n[Auction", "\n\n[Auction")),
        form("no blank line", text -> text.replace("\n\n", "\n")),
        form("a title", text -> "Monday pairs [club night]\n2031\n\n" + text),
        form("a title on the line above", text -> "Monday pairs\n" + text),
        form("no final line end", String::stripTrailing),
        form("trailing spaces", text -> text.replace("\n", " \t\n")),
        form("indented", text -> text.replace("\n", "\n  ")),
        form("an ISO date", text -> text.replace("2031.04.05", "2031-04-05")),
        form("a date in words", text -> text.replace("2031.04.05", "5 April 2031")),
        form("10 for T", each("(?<=\\b[SHDC]|J)T", ten -> "10")),
        form("suit symbols", each(suits, symbol)),
        form("a phone's suit symbols", each(suits, suit -> symbol.apply(suit) + "\uFE0F")),
        form("curly quotes", curled),
        new Form("curly quotes", curled, WINDOWS),
        form("no-break spaces", unbroken),
        new Form("no-break spaces", unbroken, WINDOWS));
  }

  /** Two boards in a file of their own, whose path has spaces and an ending in capitals. */
  private static Path save(String board, Form form) throws IOException {
    String text = board + "\n" + board.replace("\"1\"", "\"2\"").replace("Board 1", "Board 2");
    Path file =
        Files.createTempDirectory(folder, "club ")
            .resolve(board == PBN ? "a night.PBN" : "a night.LIN");
    return Files.writeString(file, form.edit().apply(text), form.charset());
  }

  private static List<String> answers(Path file) {
    List<List<Object>> commands =
        List.of(
            List.of("list", "--csv", "--player", "zoe", "--contract", "4S"),
            List.of(
                "list", "--count", "--contract", "7S", "--player", "Bo Ek", "--from-year", "2031"),
            List.of("show", "--game", 2, "--at", "end"),
            List.of("check"),
            List.of("export", "--to", "lin"),
            List.of("analyze"),
            List.of("find", "zoe", "--hand", "N 13S, lead HT, auction 1S P 2D", "--json", "--in"));
    return commands.stream()
        .map(command -> Run.kibitz(Stream.concat(command.stream(), Stream.of(file)).toArray()))
        .map(run -> run.out().replace(file.toString(), "") + run.status())
        .map(
            out -> out.replaceAll("2031.04.05|5 April 2031|.*a blank line inside the game.*\n", ""))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyCommandGivesTheSameAnswer(Form form) throws IOException {
    for (String board : List.of(PBN, LIN)) {
      if (!CLEAN.containsKey(board)) {
        CLEAN.put(board, answers(save(board, form("clean", text -> text))));
      }
      assertIterableEquals(CLEAN.get(board), answers(save(board, form)));
    }
  }

  @ParameterizedTest
  @MethodSource("forms")
  void annotatingOnlyAddsLinesInTheFilesOwnForm(Form form) throws IOException {
    Path file = save(PBN, form);
    String before = Files.readString(file, form.charset());
    Run run = Run.kibitz("annotate", "-w", "-i", file.getParent());
    assertEquals("", run.err());
    String after = Files.readString(file, form.charset());
    String lineEnd = before.contains("\r\n") ? "\r\n" : before.contains("\r") ? "\r" : "\n";
    String added =
        lineEnd
            + "(\\[(DoubleDummyTricks|Optimum\\w+|ParContract) [^\r\n]*|[NESW] [N ][TSHDC] +\\d+)";
    assertEquals(before, after.replaceAll(added, ""));
    assertEquals(2, after.split("OptimumScore \"NS 2210\"", -1).length - 1);
  }

  @Test
  void utf16WithoutAMarkHasToBeNamed() throws IOException {
    Path file = save(PBN, new Form("no mark", text -> text, StandardCharsets.UTF_16LE));
    assertTrue(Run.kibitz("list", file).err().contains("UTF-16"));
    assertTrue(Run.kibitz("annotate", "-w", "-i", file).err().contains("UTF-16"));
    assertEquals(0, Run.kibitz("annotate", "-w", "-i", file, "--encoding", "UTF-16LE").status());
    assertTrue(Files.readString(file, StandardCharsets.UTF_16LE).contains("NS 2210"));
  }
}
