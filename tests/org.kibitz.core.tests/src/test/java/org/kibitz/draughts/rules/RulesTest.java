package org.kibitz.draughts.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
  @Test
  void onlyRussianMenAreCrownedInPassing() {
    String fen = "W:Wh6:Bg7,c5";
    assertEquals(List.of("h6:a3", "h6:b4"), moves("25", fen));
    assertEquals(List.of("h6xf8"), moves("26", fen));
  }

  @Test
  void internationalManThatLeavesTheFarRowStaysMan() {
    assertEquals("B:W11:B50", play(position("20", "W:W13:B7,8,50"), "13x11").toString());
  }

  @Test
  void frisianKingRestsAfterThreeMovesWhileItsSideHasMen() {
    String[] line = {"47-42", "1-6", "42-47", "2-7", "47-42", "7-11"};
    Position withMan = play(position("40", "W:WK47,45:B1,2"), line);
    assertEquals(List.of("45-40"), moves(withMan));
    assertTrue(moves(play(withMan, "45-40", "11-16")).contains("42-47"));
    assertTrue(moves(play(position("40", "W:WK47:B1,2"), line)).contains("42-47"));
  }

  @Test
  void firstKingEndsBreakthrough() {
    assertEquals(List.of(), moves(play(position("96", "W:W6:B20"), "6-1")));
    assertFalse(moves(play(position("98", "W:W6:B20"), "6-1")).isEmpty());
  }

  @Test
  void pathIsWrittenOnlyWhereTheEndsAreNotEnough() {
    assertEquals(List.of("4x27x38x15", "4x31x42x15"), moves("20", "W:WK4:B13,20,32,37"));
    assertEquals(List.of("32x32"), moves("20", "W:W32:B17,18,27,28,5"));
  }

  @Test
  void objectionsNameTheRule() {
    assertEquals("a capture was compulsory: 19x28", objection("20", "B:W23:B19,1", 1, 6));
    assertEquals("a capture must be finished: 32x14", objection("20", "W:W32:B28,19", 32, 23));
    assertEquals(
        "the capture that takes most pieces was compulsory: 32x14",
        objection("20", "W:W32:B27,28,19", 32, 21));
    assertEquals("a man cannot capture backwards", objection("21", "W:W15:B18", 15, 22));
    assertEquals("a man cannot take a king", objection("22", "W:W22:BK18", 22, 13));
    assertEquals("there is no piece on 33", objection("20", "W:W32:B1", 33, 28));
  }

  @Test
  void squareOneLiesWhereTheTagSays() {
    assertEquals("b8", squareOne("21"));
    assertEquals("a8", squareOne("22"));
    assertEquals("h1", squareOne("24"));
    assertEquals("b8", squareOne("25"));
    assertEquals("i1", squareOne("20,W,10,10,N1,0"));
    assertSame(Variant.parse("20"), Variant.parse("20,W,10,10,N1,0").withUsualCorner());
  }

  @Test
  void startsHaveTheirMen() {
    assertEquals("W:W46,47,48,49,50:B1,2,3,4,5", Variant.parse("97").start().toString());
    assertEquals("W:W7,8:B1,2", Variant.parse("77,W,4,4").start().toString());
  }

  @Test
  void tagsThatAreNotDraughtsAreRefused() {
    for (String tag : List.of("0", "50", "", "x", "20,W,14,14", "20,W,9,9", "20,Q", "20,W,8,8,Z")) {
      assertThrows(IllegalArgumentException.class, () -> Variant.parse(tag), tag);
    }
  }

  @Test
  void fenIsReadInEveryForm() {
    for (String fen :
        List.of(
            "W:W31-32,K46:B1,K10",
            "?:B01,K10:W32,31,K46. ",
            "W:W:W31,32,K46:B1,K10",
            "w: W31, 32, k46 : B1, K10",
            "W:W31,32,K46,G33:B1,K10,P5:H0:F1:+0+0")) {
      assertEquals("W:W31,32,K46:B1,K10", position("20", fen).toString(), fen);
    }
    assertEquals("B:WK3,24:B8", position("25", "B:Wg3,Kf8:Bg7").toString());
    assertEquals("B:W50:B", position("20", "B:W50:B").toString());
    assertEquals("B:W:B5", position("20", "B:W:B5:H0:F1").toString());
  }

  @Test
  void badFenIsRefused() {
    for (String fen : List.of("", "X:W1", "W:W55:B4", "W:WK4:B4", "W:W5-3", "W:W1;B2", "W:1,2")) {
      assertThrows(IllegalArgumentException.class, () -> position("20", fen), fen);
    }
  }

  @Test
  void keysTellTurnAndKingsButNotRules() {
    assertEquals(position("20", "W:W31:B1").key(), position("40", "W:W31:B1").key());
    for (String type : List.of("20", "27")) {
      assertNotEquals(position(type, "W:W31:B1").key(), position(type, "B:W31:B1").key());
      assertNotEquals(position(type, "W:W31:B1").key(), position(type, "W:WK31:B1").key());
    }
  }

  private static String squareOne(String type) {
    Grid grid = Variant.parse(type).grid();
    return grid.name(grid.numbered(1), true);
  }

  private static String objection(String type, String fen, int from, int to) {
    Position position = position(type, fen);
    Grid grid = position.variant().grid();
    return referee(position).objection(grid.numbered(from), grid.numbered(to));
  }

  private static Position play(Position start, String... line) {
    Position position = start;
    for (String text : line) {
      Referee referee = referee(position);
      position =
          position.play(
              position.legalMoves().stream()
                  .filter(move -> referee.write(move).equals(text))
                  .findFirst()
                  .orElseThrow());
    }
    return position;
  }

  private static List<String> moves(String type, String fen) {
    return moves(position(type, fen));
  }

  private static List<String> moves(Position position) {
    return position.legalMoves().stream().map(referee(position)::write).sorted().toList();
  }

  private static Referee referee(Position position) {
    return new Referee(position, position.variant().isAlgebraic());
  }

  private static Position position(String type, String fen) {
    return Fen.parse(fen, Variant.parse(type));
  }

  @Test
  void aKingIsToldFromTheFileK() {
    Variant canadian = Variant.parse("27");
    assertEquals("W:WK5:BK7", Fen.write(Fen.parse("W:WK5:BK7", canadian)));
    assertEquals("W:Wk5:Bk7", Fen.write(Fen.parse("W:Wk5:Bk7", canadian), true));
    assertEquals("W:Wk5:B", Fen.write(Fen.parse("W:Wk5", canadian), true));
    assertEquals("W:Wk5:Ba7", Fen.write(Fen.parse("W:WK5:BA7", canadian), true));
  }
}
