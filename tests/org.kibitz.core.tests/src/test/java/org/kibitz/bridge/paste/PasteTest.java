package org.kibitz.bridge.paste;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;

class PasteTest {
  private static final Deal DEAL =
      Deal.parse("N:Q84.K72.A963.J52 T63.QJT5.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83");
  private static final String VIEWER = "https://www.bridgebase.com/tools/handviewer.html?";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "N:Q84.K72.A963.J52 T63.QJT5.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83",
        " \"e:1063.QJ105.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83 -\"\n",
        "Q84.K72.A963.J52\r\nT63.QJT5.KJ7.Q94\r\nAKJ952.A83.4.K76",
        "South: ♠AKJ952 ♥A83 ♦4 ♣K76\nNorth: ♠ Q84 ♥ K72 ♦ A963 ♣ J52\nWest: ♠7 ♥964 ♦QT852 ♣AT83",
        "[Deal \"N:Q84.K72.A963.J52 T63.QJT5.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83\"]",
        "md|1SAKJ952HA83D4CK76,S7H964DQT852CAT83,SQ84HK72DA963CJ52|",
        VIEWER + "bbo=y&lin=md%7C1SAKJ952HA83D4CK76%2CS7H964DQT852CAT83%2CSQ84HK72DA963CJ52%7C",
        VIEWER + "lin=md|1SAKJ952HA83D4CK76,S7H964DQT852CAT83,SQ84HK72DA963CJ52|an|100%|",
        VIEWER + "s=sakj952ha83d4ck76&amp;w=s7h964dq10852ca1083&amp;n=sq84hk72da963cj52"
      })
  void everyFormGivesTheDeal(String text) {
    List<Board> boards = Paste.read(text);
    assertEquals(List.of(DEAL), boards.stream().map(Board::deal).toList());
    assertEquals(List.of(), boards.getFirst().faults());
  }

  @Test
  void aLinkWithSeparateFieldsHasItsAuctionAndPlay() {
    Board board =
        Paste.read(
                VIEWER
                    + "s=sakj952ha83d4ck76&w=s7h964dqt852cat83&n=sq84hk72da963cj52&sn=A%20B&d=n&b=2&a=pp1s(five)p4sdppp{ouch}&p=cac2c4c6dq&c=10")
            .getFirst();
    assertEquals("4♠× S =", board.outcome().resultText());
    assertEquals(790, board.score());
    assertEquals("A B", board.player(Seat.SOUTH));
    assertEquals("five", board.calls().get(2).remarks().note());
    assertEquals(5, board.play().legal());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "hello there",
        "W:W31,32:B19,20",
        "[Event \"Cup\"]\n1. 32-28 19-23 *",
        "https://tinyurl.com/abc"
      })
  void otherTextIsRefused(String text) {
    assertNull(Paste.of(text));
    assertThrows(IllegalArgumentException.class, () -> Paste.read(text));
  }
}
