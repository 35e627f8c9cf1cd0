package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Variant;

class MovePickerTest {
  private static final Grid GRID = Variant.of(GameType.INTERNATIONAL).grid();

  @Test
  void pieceAndThenItsSquare() {
    assertEquals("32-28", clicks("W:W31-50:B1-20", 32, 28));
    assertEquals("33-29", clicks("W:W31-50:B1-20", 32, 33, 29));
    assertEquals("", clicks("W:W31-50:B1-20", 32, 32, 28));
    assertEquals("", clicks("W:W31-50:B1-20", 32, 23));
  }

  @Test
  void squareThatOneMoveReachesIsEnough() {
    assertEquals("31-26", clicks("W:W31-50:B1-20", 26));
    assertEquals("", clicks("W:W31-50:B1-20", 28));
  }

  @Test
  void capturesWithTheSameEndsNeedAnotherClick() {
    String fen = "W:WK4:B13,20,32,37";
    assertEquals("", clicks(fen, 4, 15));
    assertEquals("4x31x42x15", clicks(fen, 4, 15, 42));
    assertEquals("4x27x38x15", clicks(fen, 4, 32));
  }

  @Test
  void captureInCircleEndsOnItsOwnSquare() {
    assertEquals("32x32", clicks("W:W32:B17,18,27,28,5", 32, 32));
  }

  @Test
  void compulsoryCaptureCannotBePassedOver() {
    assertEquals("", clicks("W:W28,45:B23", 45, 40));
    assertEquals(
        List.of("28x19"), picker("W:W28,45:B23").choices().stream().map(Ply::written).toList());
  }

  @Test
  void pieceIsDroppedOnlyWhereItCanGo() {
    MovePicker picker = picker("W:W32:B1");
    picker.click(GRID.numbered(32));
    assertEquals(
        List.of(27, 28),
        IntStream.of(GRID.squares()).filter(picker::canDropOn).mapToObj(GRID::number).toList());
  }

  private static String clicks(String fen, int... numbers) {
    MovePicker picker = picker(fen);
    Optional<Ply> played = Optional.empty();
    for (int number : numbers) {
      assertEquals(Optional.empty(), played);
      played = picker.click(GRID.numbered(number));
    }
    return played.map(Ply::written).orElse("");
  }

  private static MovePicker picker(String fen) {
    DraughtsGame game = Pdn.of("[GameType \"20\"] [FEN \"" + fen + "\"] *").game(1);
    return new MovePicker(game, game.start());
  }
}
