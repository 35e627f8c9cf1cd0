package org.kibitz.draughts;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.testing.Run;

/** A file as people save or type it gives what the clean file gives, through every command. */
class SavedFilesTest {
  private static final String CLEAN =
      """
      [Event "Café Open"]
      [Date "2003.07.20"]
      [White "Hervé Müller"]
      [Black "O'Brien"]
      [WhiteElo "2100"]
      [Result "2-0"]

      1. 32-28 19-23 2. 28x19 {L'échange} 14x23 (2... 13x24) 3. 37-32 2-0

      [Event "Club"]
      [Date "1999.12.31"]
      [White "Ann"]
      [Black "Bob"]
      [GameType "25"]
      [FEN "W:Wc3,g3,Kh2:Bb6,f6"]

      1. c3-d4 f6-e5 2. d4:f6 1/2-1/2

      [Event "Club"]
      [Date "2003.11.02"]
      [White "Bob"]
      [Black "Ann"]
      [FEN "B:W31-35:B16-20"]
      [Result "0-2"]

      1... 19-23 2. 32-28 23x32 0-2
      """;
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String MARK = "\ufeff";

  @TempDir Path folder;

  static Stream<Arguments> savedFiles() {
    String typeset = CLEAN.replace('-', '–').replace('x', '×').replace("...", "…");
    String quoted = CLEAN.replace(" \"", " “").replace("\"]", "”]");
    return Stream.of(
        saved("CR LF", CLEAN.replace("\n", "\r\n")),
        saved("CR", CLEAN.replace("\n", "\r")),
        saved("UTF-8 with a mark", MARK + CLEAN),
        saved("marked files joined", MARK + CLEAN.replace("[Event \"Cl", MARK + "[Event \"Cl")),
        saved("UTF-16LE", MARK + CLEAN, UTF_16LE),
        saved("UTF-16BE", MARK + CLEAN, UTF_16BE),
        saved("Windows-1252", CLEAN, WINDOWS),
        saved("decomposed accents", Normalizer.normalize(CLEAN, Normalizer.Form.NFD)),
        saved("upper case", CLEAN.toUpperCase(Locale.ROOT)),
        saved("lower case", CLEAN.toLowerCase(Locale.ROOT)),
        saved("blank lines", "\n\n" + CLEAN.replace("\n", "\n\n")),
        saved("blank lines, CR", CLEAN.replace("\n", "\r\r")),
        saved("no blank line", CLEAN.replace("\n\n", "\n")),
        saved("one line", CLEAN.replace("\n", " ")),
        saved("padded lines", CLEAN.replace("\n", " \t\n  ")),
        saved("tabs", CLEAN.replace(" \"", "\t\"").replace(". ", ".\t")),
        saved("numbers with brackets", CLEAN.replaceAll("(\\d)\\. ", "$1) ")),
        saved("a title", "Club games 1-3, 1999-2003\n=====\n\n" + CLEAN),
        saved("a dated title", "20-07-2003 Club games\n\n" + CLEAN),
        saved("a season", "2002-2003\n\n" + CLEAN),
        saved("a title in brackets", "[Club games]\n\n" + CLEAN),
        saved("a numbered title", "1. Club games (\"best of\")\n\n" + CLEAN),
        saved("no last line end", CLEAN.strip()),
        saved("DOS's end of file", CLEAN + "\u001a"),
        saved("typeset signs", typeset),
        saved("typeset signs, Windows-1252", typeset, WINDOWS),
        saved("halves", CLEAN.replace("1/2", "½")),
        saved("halves, Windows-1252", CLEAN.replace("1/2", "½"), WINDOWS),
        saved("curly quotes", quoted),
        saved("curly quotes, Windows-1252", quoted, WINDOWS),
        saved("low quotes", CLEAN.replace(" \"", " „").replace("\"]", "“]")),
        saved("curly apostrophes", CLEAN.replace('\'', '’')),
        saved("no-break spaces", CLEAN.replace(' ', '\u00a0')),
        saved("no-break spaces, Windows-1252", CLEAN.replace(' ', '\u00a0'), WINDOWS),
        saved("narrow spaces", CLEAN.replace(' ', '\u202f')),
        saved("ISO dates", dated("2003-07-20", "1999-12-31", "2003-11-02")),
        saved("day first", dated("20/7/2003", "31-12-1999", "2.11.2003")),
        saved("named months", dated("20 juli 2003", "Dec 31st, 1999", "2 ноября 2003")));
  }

  @ParameterizedTest
  @MethodSource("savedFiles")
  void givesTheCleanResult(byte[] bytes) throws IOException {
    assertEquals(answers("clean.pdn", CLEAN.getBytes(UTF_8)), answers("saved.pdn", bytes));
  }

  @Test
  void namesMayBeInUpperCase() throws IOException {
    byte[] bytes = CLEAN.getBytes(UTF_8);
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    List<String> clean = answers("clean.pdn", bytes);
    assertEquals(clean, answers("CLUB GAMES.PDN", bytes));
    assertEquals(clean, answers("CLUB.PDN.GZ", packed.toByteArray()));
  }

  @ParameterizedTest
  @CsvSource({"UTF-16LE", "UTF-16BE"})
  void wideTextWithoutItsMarkNeedsItsEncodingNamed(String encoding) throws IOException {
    Path file = Files.write(folder.resolve("wide.pdn"), CLEAN.getBytes(encoding));
    assertTrue(Run.kibitz("list", file).err().contains(encoding));
    assertEquals("3\n", Run.kibitz("list", file, "--count", "--encoding", encoding).out());
  }

  @Test
  void theCleanResultIsRight() throws IOException {
    assertEquals(
        "[3 games, 11 moves, 3 legal, 2 1 3, 1 3, 1, 1, 2, 3, 1, 1, 3, 2]",
        answers("clean.pdn", CLEAN.getBytes(UTF_8)).subList(0, 11).toString());
  }

  private List<String> answers(String name, byte[] bytes) throws IOException {
    Path in = Files.createDirectory(folder.resolve("my " + name + " folder"));
    Path file = Files.write(in.resolve(name), bytes);
    var answers = new ArrayList<String>();
    answers.add(Run.kibitz("check", in).out().replace(file + ": ", "").strip());
    answers.add(games("list", in, "--sort", "date"));
    answers.add(games("list", in, "--from-year", "2000"));
    answers.add(games("list", in, "--player", "Mu\u0308ller\u00a0Hervé"));
    answers.add(games("list", in, "--player", "o'brien"));
    answers.add(games("list", in, "--result", "draw"));
    answers.add(games("list", in, "--result", "black"));
    answers.add(games("find", "müller", "echange", "2-0", "--in", in));
    answers.add(games("find", "2003-07-20", "--in", in));
    answers.add(games("find", "2003-11", "--in", in));
    answers.add(games("find", "--position", "B:Wd4,g3,Kh2:Bb6,f6", "--in", in));
    Pdn exported = Pdn.of(Run.kibitz("export", in, "--to", "pdn").out());
    for (int game = 1; game <= exported.games().size(); game++) {
      var shown = Run.kibitz("show", file, "--game", game, "--json").json().getFirst();
      answers.add(shown.get("fen") + " " + shown.get("winner") + " " + shown.get("variant"));
      answers.add(exported.finalFen(game) + " " + exported.cell(game, "whiteElo"));
    }
    return answers;
  }

  private static String games(Object... command) {
    Run run = Run.kibitz(Stream.concat(Stream.of(command), Stream.of("--json")).toArray());
    return String.join(" ", run.json().stream().map(row -> row.get("game").toString()).toList());
  }

  private static String dated(String first, String second, String third) {
    return CLEAN
        .replace("2003.07.20", first)
        .replace("1999.12.31", second)
        .replace("2003.11.02", third);
  }

  private static Arguments saved(String how, String text) {
    return saved(how, text, UTF_8);
  }

  private static Arguments saved(String how, String text, Charset charset) {
    return argumentSet(how, (Object) text.getBytes(charset));
  }
}
