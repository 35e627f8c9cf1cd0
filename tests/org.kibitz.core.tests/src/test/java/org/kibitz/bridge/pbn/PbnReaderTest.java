package org.kibitz.bridge.pbn;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;

class PbnReaderTest {
  private static final String DEAL =
      "[Deal \"N:Q84.K72.A963.J52 T63.QJT5.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83\"]\n";
  private static final String FOUR_SPADES = DEAL + "[Declarer \"S\"]\n[Contract \"4S\"]\n";

  private static List<Board> boards(String text) {
    return new Paste("pbn", text).boards();
  }

  private static Board board(String text) {
    List<Board> boards = boards(text);
    assertEquals(1, boards.size());
    return boards.getFirst();
  }

  private static List<String> faults(String text) {
    return board(text).faults().stream()
        .map(fault -> fault.line() + " " + fault.kind() + " " + fault.message())
        .toList();
  }

  private static List<String> values(String text, String tag) {
    return boards(text).stream().map(board -> board.tag(tag)).toList();
  }

  @Test
  void aCardDealtTwiceIsInNeitherHand() {
    String text = "[Board \"1\"]\n" + DEAL.replace("Q84", "A84");
    assertEquals(List.of("2 ILLEGAL SA is dealt twice, to North and South"), faults(text));
    assertNull(board(text).deal().holder(Card.parse("SA")));
    assertEquals(
        List.of("1 ILLEGAL North has 12 cards, not 13"), faults(DEAL.replace("Q84", "Q8")));
    assertEquals(
        List.of("1 ILLEGAL S8 is dealt twice, to North"), faults(DEAL.replace("Q84", "Q88")));
  }

  @ParameterizedTest
  @CsvSource({
    "T63,1063",
    "Q84.K72,48q.2k7",
    "J52,J52.",
    "N:Q84,N: .Q84",
    "Q84.K72.A963.J52,♠Q84♥K72♦A963♣J52",
    "'2 T6','2,  T6'"
  })
  void handsAreReadAsPeopleTypeThem(String plain, String typed) {
    Board board = board(DEAL.replace(plain, typed));
    assertEquals(board(DEAL).deal(), board.deal());
    assertEquals(List.of(), board.faults());
  }

  @Test
  void aRevokeIsReportedWithItsLineUnlessTheRecordOwnsUpToIt() {
    String text = FOUR_SPADES + "[Play \"W\"]\nCA C2 C4 C6\nDQ DA S3 D4\n";
    assertEquals(
        List.of("6 ILLEGAL trick 2: East revokes with S3 while holding diamonds"), faults(text));
    assertEquals(8, board(text).play().playable());
    assertEquals(6, board(text).play().legal());
    assertEquals(List.of(), faults(text.replace("S3", "^R S3")));
  }

  @Test
  void theReplayStopsAtACardThatCannotBePlayed() {
    String text = FOUR_SPADES + "[Play \"W\"]\nCA C2 C4 C6\nCA C5 C9 C7\n";
    assertEquals(
        List.of("6 ILLEGAL trick 2: West plays CA, which has been played already"), faults(text));
    assertEquals(4, board(text).play().playable());
    assertEquals(
        List.of("5 ILLEGAL trick 1: East does not hold CK"),
        faults(FOUR_SPADES + "[Play \"W\"]\nCA C2 CK C6\n"));
  }

  @Test
  void aResultMustFitTheTricksAlreadyWon() {
    String text = FOUR_SPADES + "[Result \"13\"]\n[Play \"W\"]\nCA C2 C4 C6\n*\n";
    assertEquals(
        List.of("4 ILLEGAL the result gives declarer 13 tricks, but the play at most 12"),
        faults(text));
    assertEquals(List.of(), faults(text.replace("\"13", "\"^13")));
    assertTrue(board(text.replace("\"13", "\"12")).outcome().claimed());
  }

  @ParameterizedTest
  @CsvSource({
    "NS 9,9",
    "EW 4,9",
    "EW 4 NS 9,9",
    "=,10",
    "+1,11",
    "-2,8",
    "' 7 ',7",
    "0,0",
    "?,",
    "-9752,"
  })
  void aResultIsDeclarersTotal(String written, Integer tricks) {
    assertEquals(tricks, board(FOUR_SPADES + "[Result \"" + written + "\"]").outcome().tricks());
  }

  @Test
  void illegalCallsAreReportedWithTheirLines() {
    assertEquals(
        List.of("3 ILLEGAL East's 1H is illegal: it is not higher than 1S"),
        faults("[Auction \"N\"]\n1S\n1H AP"));
    assertEquals(List.of("2 ILLEGAL \"XS\" is not a call"), faults("[Auction \"N\"]\n1S XS AP"));
    assertNull(board("[Auction \"N\"]\n1S Pass X AP").outcome().contract());
  }

  @Test
  void theLongestAuctionFitsAndMoreIsRefused() {
    var calls = new StringBuilder("[Auction \"N\"]\nP P P");
    for (int level = 1; level <= 7; level++) {
      for (Strain strain : Strain.ALL) {
        calls.append(" " + level + strain.letters() + " =1= P P X P P XX P P");
      }
    }
    assertEquals(319, board(calls + " P").calls().size());
    assertEquals("7NTXX", board(calls + " P").outcome().contractTag());
    assertEquals(
        List.of("2 ILLEGAL the auction has more than 320 calls"),
        faults("[Auction \"N\"]\n" + "^I 1C ".repeat(400)));
  }

  @Test
  void theAuctionAndThePlayNumberTheirNotesApart() {
    Board board =
        board(
            DEAL
                + "[Auction \"S\"]\n1S =1= {brave} Pass 2S ! Pass 4S?! AP\n[Note \"1:five \\S\"]\n[Play \"W\"]\nCA=1= ; why?\n[Note \"1:asks\"]");
    assertEquals(
        new Remarks(true, "five ♠", List.of(), List.of("brave")), board.calls().get(0).remarks());
    assertTrue(board.calls().get(2).remarks().alert());
    assertEquals("?!", board.calls().get(4).remarks().suffix());
    assertEquals(
        new Remarks(false, "asks", List.of(), List.of("why?")),
        board.play().cards().get(0).remarks());
  }

  @Test
  void theFirstColumnNeedNotBeTheLeaders() {
    assertEquals(
        "[CA, C2, C4, C6]",
        board(FOUR_SPADES + "[Play \"N\"]\nC2 C4 C6 CA").play().legalCards().toString());
  }

  @Test
  void aLeadOutOfTurnStartsItsTrick() {
    Board board = board(FOUR_SPADES + "[Play \"W\"]\nCA C2 C4 C6\nDQ DA ^L D7 D4");
    assertEquals(Seat.EAST, board.positions().get(4).turn());
    assertEquals(Seat.NORTH, board.positions().getLast().turn());
    assertEquals(4, board.play().legal());
  }

  @Test
  void passesLeftOutBeforeTheOpeningBidArePutBack() {
    Board board = board(FOUR_SPADES + "[Auction \"N\"]\n1S Pass 4S AP\n[Play \"W\"]\nCA");
    assertEquals(Call.PASS, board.calls().get(1).call());
    assertEquals(
        new MadeCall(Seat.SOUTH, Call.parse("1S"), Irregularity.NONE, Remarks.NONE),
        board.calls().get(2));
    assertEquals(1, board.faults().size());
  }

  @Test
  void tagsAreInheritedFromAnyEarlierGame() {
    String text =
        "[Event \"A\"][Site \"##B\"]\n\n[Board \"2\"]\n\n[Event \"#\"][Round \"#\"]\n\n[Site \"C\"]\n\n[Board \"5\"]";
    assertEquals(List.of("A", "", "A", "", ""), values(text, "Event"));
    assertEquals(List.of("B", "B", "B", "C", ""), values(text, "Site"));
  }

  @Test
  void eachTableOfAMatchKeepsItsOwnPlayers() {
    String first = FOUR_SPADES + "\n";
    String second = "[Contract \"2S\"]\n\n";
    String text = "[Event \"Cup\"][West \"A\"]" + first + "[West \"B\"]" + second + first + second;
    assertEquals(List.of("A", "B", "A", "B"), values(text, "West"));
    assertEquals(List.of("Cup", "Cup", "Cup", "Cup"), values(text, "Event"));
  }

  @Test
  void anotherBoardNeverTakesTheDealBeforeIt() {
    assertEquals(
        Deal.UNKNOWN,
        boards("[Board \"1\"]" + DEAL + "\n[Board \"2\"][Contract \"2S\"]").get(1).deal());
  }

  @Test
  void gamesThatRunTogetherAreParted() {
    assertEquals(
        List.of("1", "2"),
        values("[Board \"1\"]\n" + FOUR_SPADES + "[Board \"2\"]\n" + FOUR_SPADES, "Board"));
    assertEquals(
        List.of("1"), values("[Board \"1\"]\n" + FOUR_SPADES + "[Board \"2\"]\n", "Board"));
  }

  @Test
  void anUnclosedCommentDoesNotHideTheNextGame() {
    String text =
        "[Board \"1\"]\n{oops\n\n[Board \"2\"]\n{fine}\n\n[Board \"3\"]{oops\n\n[Board \"4\"]";
    assertEquals(List.of("1", "2", "3", "4"), values(text, "Board"));
    assertEquals(7, boards(text).get(2).faults().getFirst().line());
  }

  @Test
  void anUnclosedCommentHidesNothingInAFileOverTheLimitOfOneDeal() {
    String game = "\n[Event \"" + "x".repeat(60_000) + "\"]\n";
    assertEquals(301, boards("[Board \"1\"]{oops\n" + game.repeat(300)).size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n", " \t\n"})
  void everyLineEndingGivesTheSameGames(String ending) {
    String text = "% PBN\n" + FOUR_SPADES + "{a\n\nb}\n[Play \"W\"]\nCA C2 CK C6\n\n" + DEAL;
    List<Board> boards = boards(text.replace("\n", ending));
    assertEquals(2, boards.size());
    assertEquals(9, boards.getFirst().faults().getFirst().line());
  }

  @Test
  void valuesSurviveMissingEscapes() {
    assertEquals(
        List.of("The \"Cup\" final", "C:\\deals\\", "Random Deal #", "Cup"),
        values(
            "[Event \"The \"Cup\" final\"]\n\n[Event \"C:\\deals\\\"]\n\n[Event Random Deal #]\n\n[Event “Cup”]",
            "Event"));
  }

  @Test
  void aDealOverTheLimitIsRefusedAndEveryByteIsStillSeen() throws IOException {
    String text =
        DEAL
            + "\n[Board \"2\"]\n{"
            + "x\n".repeat(9 << 20)
            + "}\n\n[Board \"3\"]\n[Result \"14\"]\n\nthe end";
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    var reader = new PbnReader(new ByteArrayInputStream(bytes), Decoder.UTF_8);
    var copy = new ByteArrayOutputStream();
    List<String> found = new ArrayList<>();
    while (reader.nextStretch()) {
      PbnLexer lexer = reader.lexer();
      copy.write(lexer.bytes(), lexer.start(), lexer.end() - lexer.start());
      if (reader.isGame()) {
        found.add(
            reader.board().faults().stream()
                .map(fault -> fault.line() + " " + fault.message())
                .toList()
                .toString());
      }
    }
    assertArrayEquals(bytes, copy.toByteArray());
    assertEquals(
        List.of(
            "[]",
            "[2 the deal is longer than 16 MB, and is skipped]",
            "[" + ((9 << 20) + 7) + " the result gives declarer 14 tricks]"),
        found);
  }

  @Test
  void exportIsInTheStandardsOrderAndSpelling() {
    String text =
        "%BCOptions Float\n[Zone \"z\"][Dealer \"s\"][Vulnerable \"both\"]"
            + DEAL
            + "[Auction \"S\"] 1n! ap [Play \"W\"] ca {high}";
    assertEquals(
        """
        %BCOptions Float
        [Event "?"]
        [Site "?"]
        [Date "?"]
        [Board "?"]
        [West "?"]
        [North "?"]
        [East "?"]
        [South "?"]
        [Dealer "S"]
        [Vulnerable "All"]
        [Deal "S:AKJ952.A83.4.K76 7.964.QT852.AT83 Q84.K72.A963.J52 T63.QJT5.KJ7.Q94"]
        [Scoring "?"]
        [Declarer "S"]
        [Contract "1NT"]
        [Result "?"]
        [Zone "z"]
        [Auction "S"]
        1NT $1 Pass Pass Pass
        [Play "W"]
        CA {high} - - -
        *

        """
            .replace("\n", "\r\n"),
        PbnWriter.write(board(text)));
  }
}
