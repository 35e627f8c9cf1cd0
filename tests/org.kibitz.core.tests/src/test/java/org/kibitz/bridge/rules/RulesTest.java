package org.kibitz.bridge.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  private static Auction auction(String calls) {
    Auction auction = Auction.dealtBy(Seat.NORTH);
    for (String call : calls.split(" ")) {
      assertNull(auction.objection(Call.parse(call)), call);
      auction = auction.then(Call.parse(call));
    }
    return auction;
  }

  private static Trick trick(String cards) {
    return new Trick(Seat.NORTH, Stream.of(cards.split(" ")).map(Card::parse).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "1C,false,7,70",
    "2H,false,9,140",
    "3NT,false,9,400",
    "3NT,true,10,630",
    "5D,true,11,600",
    "2SX,false,8,470",
    "1NTX,true,8,380",
    "1CXX,false,7,230",
    "1NTXX,true,13,3160",
    "6S,false,12,980",
    "6NT,true,12,1440",
    "7C,false,13,1440",
    "7NTXX,true,13,2980",
    "4S,true,8,-200",
    "4SX,false,9,-100",
    "4SX,false,7,-500",
    "4SX,false,6,-800",
    "4SX,true,7,-800",
    "7NTXX,true,0,-7600",
    "7NTX,false,0,-3500",
    "Pass,true,0,0"
  })
  void scoresFollowLaw77(String contract, boolean vulnerable, int tricks, int score) {
    assertEquals(score, Scoring.score(Contract.parse(contract), vulnerable, tricks));
  }

  @ParameterizedTest
  @CsvSource({"10,0", "20,1", "40,1", "50,2", "420,9", "430,10", "-620,-12", "3990,23", "7600,24"})
  void impsFollowLaw78(int difference, int imps) {
    assertEquals(imps, Scoring.imps(difference));
  }

  @Test
  void matchpointsCountTwoForAWinAndOneForATie() {
    assertEquals(5, Scoring.matchpoints(420, List.of(450, 420, 170, -50)));
    assertEquals(62.5, Scoring.percentage(420, List.of(450, 420, 170, -50)));
  }

  @Test
  void boardsAreVulnerableAsInLaw2() {
    assertEquals(
        "None NS EW All NS EW All None EW All None NS All None NS EW None",
        IntStream.rangeClosed(1, 17)
            .mapToObj(n -> "" + Vulnerability.ofBoard(n))
            .collect(Collectors.joining(" ")));
  }

  @Test
  void declarerFirstNamedTheStrainForTheWinningSide() {
    Auction auction = auction("1C 1S X 2C 2S P 4S X P P P");
    assertTrue(auction.isFinished());
    assertEquals("4SX", auction.contract().toString());
    assertEquals(Seat.NORTH, auction.declarer());
  }

  @Test
  void aNewBidCancelsADouble() {
    assertEquals("2H", auction("1S X XX 2H").contract().toString());
  }

  @ParameterizedTest
  @CsvSource({
    "1S,1H",
    "1S,1S",
    "P,X",
    "1S P,X",
    "1S X P,X",
    "1S,XX",
    "1S X P,XX",
    "1S X XX P,XX",
    "P P P P,1C"
  })
  void theLawsForbid(String before, String call) {
    assertNotNull(auction(before).objection(Call.parse(call)));
  }

  @Test
  void aRuffBeatsTheAceOfTheSuitLedButADiscardDoesNot() {
    assertEquals(Seat.EAST, trick("SA H2 S3 S4").winner(Strain.HEARTS));
    assertEquals(Seat.WEST, trick("S2 HA DA S4").winner(Strain.NO_TRUMP));
  }

  @Test
  void aPlayerFollowsSuitAndTheWinnerLeads() {
    Position position =
        Position.start(Deal.parse("N:Q.2.. K.3.. .AK.. J.Q.."), Strain.NO_TRUMP, Seat.NORTH)
            .play(Card.parse("SQ"));
    assertEquals(Cards.parse("K..."), position.legalCards());
    position = position.play(Card.parse("SK"));
    assertEquals(Cards.parse(".AK.."), position.legalCards());
    position = position.play(Card.parse("HK")).play(Card.parse("SJ"));
    assertEquals(Seat.EAST, position.turn());
    assertEquals(1, position.tricksWon(Side.EAST_WEST));
    assertEquals(1, position.tricksLeft());
  }

  @Test
  void resultsReadAsOnAScoreSheet() {
    assertEquals("3NT N +1", Wording.result(Contract.parse("3N"), Seat.NORTH, 10));
    assertEquals("2♠× E −2", Wording.result(Contract.parse("2sx"), Seat.EAST, 6));
    assertEquals("4♥ S =", Wording.result(Contract.parse("4♥"), Seat.SOUTH, 10));
  }

  @Test
  void aShuffledDealHasFortyPointsAndReadsBack() {
    Deal deal = Deal.shuffled(new Random(1));
    assertTrue(deal.isComplete());
    assertEquals(40, Seat.ALL.stream().mapToInt(seat -> Cards.points(deal.hand(seat))).sum());
    assertEquals(deal, Deal.parse(deal.toString(Seat.WEST)));
    assertEquals(deal, deal.with(Seat.EAST, 0).completed());
  }
}
