package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.kibitz.draughts.rules.Board;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.Word;

class RandomGamesTest {
  private static final String PIECES_OF_PDN = "[]{}()\"\\/*%;$!?-x:. \n\r0123456789abchK\u0000é";

  @Provide
  Arbitrary<Variant> variants() {
    return Arbitraries.of(
        Stream.concat(
                Stream.of(GameType.values()).map(Variant::of),
                Stream.of(
                        "20,W,4,4", "25,W,12,12", "30,W,12,10", "23,B,8,8,A1,1", "40,B,12,12,N3,1")
                    .map(Variant::parse))
            .toList());
  }

  @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
  void legalGamesSurviveWritingAndReading(@ForAll("variants") Variant variant, @ForAll long seed) {
    var text = new StringBuilder("[GameType \"" + variant.tag() + "\"]\n");
    Position end = addLine(text, variant.start(), new Random(seed), 150);
    Pdn first = Pdn.of(text + "*");
    assertEquals(List.of(), first.messages(), text::toString);
    assertEquals(end, Pdn.end(first.game(1)).position());
    Pdn second = Pdn.of(first.export());
    assertEquals(List.of(), second.messages(), first::export);
    assertEquals(positions(first), positions(second));
    assertEquals(first.export(), second.export());
  }

  /** The shortcut that most moves of a check take must agree with the full search. */
  @Property(tries = 46, seed = "2", shrinking = ShrinkingMode.OFF)
  void boardPlaysOnlyLegalMovesByItsShortcut(
      @ForAll("variants") Variant variant, @ForAll long seed) {
    var random = new Random(seed);
    Position position = variant.start();
    var board = new Board(position);
    for (int ply = 0; ply < 120 && !position.legalMoves().isEmpty(); ply++) {
      List<Move> legal = position.legalMoves();
      for (int from : variant.grid().squares()) {
        for (int to : position.pieceAt(from) == null ? new int[0] : variant.grid().squares()) {
          board.set(position);
          if (board.playIfPlain(from, to)) {
            assertEquals(
                List.of(board.position()),
                legal.stream()
                    .filter(m -> m.from() == from && m.to() == to)
                    .map(position::play)
                    .toList());
          }
        }
      }
      position = position.play(legal.get(random.nextInt(legal.size())));
    }
  }

  @Property(tries = 200, seed = "3", shrinking = ShrinkingMode.OFF)
  void mangledFilesAreReadAndHideNoLaterGame(
      @ForAll("variants") Variant variant, @ForAll long seed) {
    var random = new Random(seed);
    var text = new StringBuilder("[Event \"a\"]\n[GameType \"" + variant.tag() + "\"]\n");
    text.append(random.nextBoolean() ? "[FEN \"" + variant.start() + "\"]\n" : "");
    addLine(text, variant.start(), random, 30);
    for (int edits = 1 + random.nextInt(12); edits > 0 && text.length() > 12; edits--) {
      int at = 12 + random.nextInt(text.length() - 12);
      switch (random.nextInt(4)) {
        case 0 -> text.delete(at, at + random.nextInt(40));
        case 1 -> text.insert(at, text.substring(random.nextInt(at), at));
        default -> text.insert(at, PIECES_OF_PDN.charAt(random.nextInt(PIECES_OF_PDN.length())));
      }
    }
    Pdn pdn = Pdn.of(text + "\n*\n\n[Event \"Last\"]\n[GameType \"20\"]\n\n1. 32-28 *\n");
    assertEquals("Last", pdn.cell(pdn.games().size(), "event"), text::toString);
    assertEquals(1, Pdn.end(pdn.games().getLast()).ply(), text::toString);
    for (DraughtsGame game : pdn.games()) {
      assertFalse(game.status(Pdn.end(game)).isEmpty());
    }
    assertEquals(pdn.games().size(), Pdn.of(pdn.export()).games().size(), pdn::export);
  }

  private static List<Object> positions(Pdn pdn) {
    return pdn.game(1).score().stream()
        .filter(word -> word.role() != Word.Role.PUNCTUATION)
        .map(word -> word.step() instanceof Ply ply ? ply.position() : (Object) word.text())
        .toList();
  }

  /** Writes random legal moves in full, with comments, marks and variations. */
  private static Position addLine(StringBuilder text, Position start, Random random, int plies) {
    Position position = start;
    Variant variant = start.variant();
    for (int ply = 0; ply < plies && !position.routes().isEmpty(); ply++) {
      List<Move> routes = position.routes();
      Move move = routes.get(random.nextInt(routes.size()));
      text.append(
          move.path().stream()
              .map(square -> variant.grid().name(square, variant.isAlgebraic()))
              .collect(Collectors.joining(move.isCapture() ? "x" : "-")));
      switch (random.nextInt(25)) {
        case 0 -> text.append("!? $" + random.nextInt(20));
        case 1 -> text.append(" {né [%clk 0:01] (1-0) \"" + ply + "\"}");
        case 2 -> {
          text.append(" (");
          addLine(text, position, random, 1 + plies / 10);
          text.append(")");
        }
        default -> {}
      }
      text.append(ply % 10 == 9 ? "\n" : " ");
      position = position.play(move);
    }
    return position;
  }
}
