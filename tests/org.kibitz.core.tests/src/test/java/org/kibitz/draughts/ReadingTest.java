package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Tally;

class ReadingTest {
  private static final String LINE = "1. 32-28 19-23 2. 28x19 14x23";

  @Test
  void movesAreReadHoweverTheyAreSpelt() {
    String expected = Pdn.of(LINE).finalFen(1);
    for (String moves :
        List.of(
            "1.32-28 19-23 2.28x19 14x23 *",
            "32-28 19-23 28-19 14-23",
            "32x28 19x23 28:19 14X23",
            "1 32-28 19-23 2 28x19 14x23",
            "01. 32 - 28\t19- 23 02.\r\n28 x 19 14x\n23",
            "1. 32-28, 19-23, 2. 28x19, 14x23.",
            "1. 32–28\u00a019—23 2. 28×19 2… 14х23",
            "1. 32-28! 1. ... 19-23(?) 2. 28x19 * 14x23 $7 *",
            "1. 32-28 ; 31-27\n19-23\n% 2. 33-29\n2. 28x19 {1-0} 14x23\\r\n\u001a")) {
      Pdn pdn = Pdn.of(moves);
      assertEquals(List.of(), pdn.messages(), moves);
      assertEquals(1, pdn.games().size(), moves);
      assertEquals(expected, pdn.finalFen(1), moves);
    }
  }

  @Test
  void cyrillicLettersThatLookLatinNameFiles() {
    String moves = "1. \u04413-d4 f6-\u04355 2. d4\u0445f6 g7:e5 3. \u0430b4";
    String expected = Pdn.of("c3-d4 f6-e5 d4:f6 g7:e5 a3-b4").finalFen(1);
    assertEquals(expected, Pdn.of(moves).finalFen(1));
    assertEquals(
        expected,
        Pdn.of(moves.getBytes(Charset.forName("windows-1251")), ReadOptions.DEFAULT).finalFen(1));
  }

  @Test
  void gamesArePartedByResultsAndTags() {
    assertEquals(3, Pdn.of(LINE + " 2-0 " + LINE + " * " + LINE + " 1/2-1/2\n").games().size());
    assertEquals(2, Pdn.of("[Event \"a\"] 32-28 [Event \"b\"] 31-27").games().size());
    assertEquals(3, Pdn.of("[FEN \"W:W31:B1\"]\n".repeat(3)).games().size());
    assertEquals(2, Pdn.of("[White \"a\"]\n[Black \"b\"]\n".repeat(2)).games().size());
    assertEquals(1, Pdn.of("[White \"a\"]\n\n[Black \"b\"]\n" + LINE).games().size());
    assertEquals(1, Pdn.of("Games 1-20 of a match\n\n[White \"a\"]\n" + LINE).games().size());
    assertEquals(1, Pdn.of("[White \"a\"]\n" + LINE + " 2-0 (14-19 was next)\n").games().size());
  }

  @Test
  void tagsSurviveTheirWriters() {
    Pdn pdn =
        Pdn.of(
            """
              [Comment "C:\\nemesis\\"] [bianco "&#x00c9;mile \\"E\\" Roy"]
            [Nero "No bracket"
            [Event "The "Open" [B]"]
            Site "No opening bracket"]
            [Date "1950]
            [WhiteRating "2210"] [Round 3]
            [Type de jeu "20"]
            32-28 0-2
            """);
    Map<String, String> tags = pdn.game(1).tags();
    assertEquals("C:\\nemesis\\", tags.get("Comment"));
    assertEquals("No opening bracket", tags.get("Site"));
    assertEquals("3", tags.get("Round"));
    assertEquals(
        List.of("Émile \"E\" Roy", "2210", "No bracket", "The \"Open\" [B]", "1950", "0-2", "1"),
        Stream.of("white", "whiteElo", "black", "event", "date", "result", "moves")
            .map(column -> pdn.cell(1, column))
            .toList());
    assertFalse(pdn.game(1).isInferred());
    assertEquals(List.of("2: warning: game 1: a tag lacks a quote or a bracket"), pdn.messages());
  }

  @Test
  void variationsNestAndKeepTheirComments() {
    Pdn pdn = Pdn.of("32-28 19-23 (18-23 38-32 (37-32? 23-29! {Black\nwins}) 12-18) 28x19 $14 1-1");
    assertEquals(
        "1. 32-28 19-23 (1… 18-23 2. 38-32 (2. 37-32? 23-29! Black wins) 2… 12-18) 2. 28x19 += 1-1",
        pdn.score(1));
    Ply first = pdn.game(1).start().next().getFirst();
    assertEquals(List.of("19-23", "18-23"), first.next().stream().map(Ply::written).toList());
  }

  @Test
  void proseInRoundBracketsIsComment() {
    Pdn pdn = Pdn.of("11-15 (9-13 is duller; 50% draws (or 1-0).) 23-19 (0:35)");
    assertEquals("1. 11-15 9-13 is duller; 50% draws (or 1-0). 1… 23-19 0:35", pdn.score(1));
    assertEquals(List.of(), pdn.messages());
  }

  @Test
  void illegalMoveStopsItsLineAndIsNamed() {
    Pdn pdn = Pdn.of("[GameType \"20\"]\n1. 32-28 19-23\n2. 37-32 (2. 28x19) 14-19 *\n" + LINE);
    assertEquals(
        List.of("3: game 1: 2. 37-32 could not be played: a capture was compulsory: 28x19"),
        pdn.messages());
    assertEquals("1. 32-28 19-23 2. 37-32 (2. 28x19) 2… 14-19", pdn.score(1));
    assertEquals(2, Pdn.end(pdn.game(1)).ply());
    assertEquals(new Tally(2, 8, 1, Map.of()), pdn.tally());
  }

  @Test
  void positionsAreNeverGuessedAcrossUnknownOrMistypedMoves() {
    assertEquals(2, Pdn.end(Pdn.of("1. 32-28 17-21 2. - - 3. 37-32 12-17").game(1)).ply());
    assertEquals(
        List.of("1: game 1: 1… 1721 could not be read as a move"),
        Pdn.of("1. 32-28 1721 2. 37-32").messages());
  }

  @Test
  void laterMovesChooseBetweenTwoReadings() {
    String header = "[GameType \"20\"] [FEN \"W:WK4:B13,20,32,37\"] ";
    assertEquals("W:WK15:B38", Pdn.of(header + "4x15 32-38").finalFen(1));
    assertEquals("W:WK15:B41", Pdn.of(header + "4x15 37-41").finalFen(1));
    assertEquals(List.of(), Pdn.of(header + "4x15 37-41").messages());
  }

  @Test
  void undecidedCaptureIsReported() {
    Pdn pdn = Pdn.of("[GameType \"21\"] [FEN \"W:WK30:B26,25,17,18,1\"] 30x30 *");
    assertEquals(List.of(), pdn.messages(), "both ways round are one move");
    pdn = Pdn.of("[GameType \"20\"] [FEN \"W:WK4:B13,20,32,37\"] 4x15 *");
    assertEquals(1, pdn.tally().legalGames());
    assertTrue(pdn.messages().getFirst().contains("1. 4x15 can be read in several ways"));
  }

  @Test
  void rulesAreFoundFromTheMovesUnlessTheUserNamesThem() {
    assertEquals(GameType.ENGLISH, Pdn.of("11-15 22-18 15x22").game(1).variant().type());
    assertEquals(GameType.ENGLISH, Pdn.of("11-15 22-18 9-13 18x11").game(1).variant().type());
    assertEquals(GameType.ITALIAN, Pdn.of("21-18 10-14 18-13 9x18").game(1).variant().type());
    assertEquals(GameType.CANADIAN, Pdn.of("43-37 25-31").game(1).variant().type());
    assertEquals(GameType.TURKISH, Pdn.of("a3-a4 h6-h5").game(1).variant().type());
    assertEquals(GameType.ENGLISH, Pdn.of("[FEN \"W:W21:B1\"] *").game(1).variant().type());
    assertEquals(GameType.INTERNATIONAL, Pdn.of("[FEN \"W:W33:B1\"] *").game(1).variant().type());
    assertEquals(
        "Russian draughts, 8×8 (inferred)", Pdn.of("cd4 fg5").game(1).captions().getLast());
    Pdn named = Pdn.of("c3-d4".getBytes(StandardCharsets.UTF_8), new ReadOptions(null, "29"));
    assertEquals("Czech draughts, 8×8 (as chosen)", named.game(1).captions().getLast());
  }

  @Test
  void winnerFollowsEachGamesOwnVariant() {
    Pdn pdn = Pdn.of("32-28 19-23 1-0\n33-28 2-0\n11-15 23-19 1-0\n9-13 0:1\n31-27 1-1\n31-26 *");
    assertEquals(3, pdn.count("result", "white"));
    assertEquals(1, pdn.count("result", "black"));
    assertEquals(3, pdn.count("result", "1-0"));
    assertEquals(1, pdn.count("result", "1/2-1/2"));
    assertEquals(1, pdn.count("result", "*"));
    assertThrows(IllegalArgumentException.class, () -> pdn.count("result", "won"));
  }

  @Test
  void openTurnIsTheFirstMovers() {
    assertEquals("W:W31:B7", Pdn.of("[GameType \"20\"] [FEN \"?:W31:B1\"] 1-7").finalFen(1));
  }

  @Test
  void unlistedTypeIsShownAtItsSize() {
    DraughtsGame game = Pdn.of("[GameType \"77,W,6,6\"] 13-10 *").game(1);
    assertEquals("Game type 77 by English rules, 6×6, White first", game.captions().getLast());
    assertEquals(List.of(), game.problems());
  }

  @Test
  void unclosedCommentDoesNotHideTheNextGame() {
    Pdn pdn = Pdn.of("[Event \"a\"]\n32-28 {oops 19-23 *\n\n[Event \"b\"]\n{fine} " + LINE);
    assertEquals(new Tally(2, 5, 1, Map.of()), pdn.tally());
    assertEquals(1, Pdn.of("32-28 {as in\n[Event \"b\"]\n} 19-23").games().size());
  }

  @Test
  void ownMovesAreTriedWithoutChangingTheGame() {
    DraughtsGame game = Pdn.of(LINE).game(1);
    List<Ply> replies =
        game.start().position().legalMoves().stream().map(m -> game.play(game.start(), m)).toList();
    assertEquals(
        game.start().next(), replies.stream().filter(ply -> !ply.next().isEmpty()).toList());
    assertEquals(1, game.start().next().size());
  }

  @Test
  void pastedGamesAndPositionsAreAdopted() {
    for (String text : List.of(LINE, "W:W31-33,K46:B1", "c3-d4 f6-g5", "[FEN \"B:W18:B14\"]")) {
      assertEquals(List.of(), Pdn.of(Pdn.KIND.adopt(text).get().content()).messages(), text);
    }
    for (String text : List.of("1. e4 e5 2. Nf3", "N:AKQ.. 1-0", "see 1. 2024-12-14", "hello")) {
      assertEquals(Optional.empty(), Pdn.KIND.adopt(text), text);
    }
  }

  @Test
  void aBracketInAnUnreadableMoveOpensNoTagInAnExport() {
    String export = Pdn.of("[Event \"A\"]\n1. 32-28 18-[E\n{vening\"]} *").export();
    assertTrue(export.endsWith("1. 32-28 18-_E {vening\"]} *\n\n"), export);
  }

  @Test
  void aSemicolonInAnUnreadableMoveOpensNoCommentInAnExport() {
    assertTrue(Pdn.of("1. 32-28 18-;9\n{remark} *").export().contains("18-_9 {remark} *"));
  }

  @Test
  void exportIsCleanPdn() {
    Pdn pdn =
        Pdn.of(
            "[Bianco \"A \\\"B\\\"\"] [FEN \"W:B:W32-33:B18,19.\"]\n"
                + "1... 18 - 23! (19-24 {safer}) 33x28* 0-2");
    assertEquals(
        """
        [Bianco "A \\"B\\""]
        [FEN "B:W32,33:B18,19"]
        [White "A \\"B\\""]
        [Result "0-2"]
        [GameType "20"]

        1... 18-23! (1... 19-24 {safer}) 2. 33-28 $7 *

        """,
        pdn.export());
  }
}
