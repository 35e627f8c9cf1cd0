package org.kibitz.web;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.diagram.Captions;
import org.kibitz.bridge.pbn.PbnWriter;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.study.Study;

/** Describes boards and positions for the page. Nothing here needs the solver. */
final class Records {
  private Records() {}

  static String label(Board board, int number) {
    String name = Captions.number(board);
    String result = board.outcome().resultText();
    return Captions.dotted(name.isEmpty() ? "Deal " + number : name, board.tag("Room"), result);
  }

  static Js board(Board board, int number) {
    String obstacle = Study.obstacle(board);
    List<Fault> faults = new ArrayList<>(board.faults());
    faults.removeIf(fault -> fault.kind() == Fault.Kind.ODD);
    List<String> problems = new ArrayList<>();
    faults.forEach(fault -> problems.add("Line " + fault.line() + ": " + fault.message()));
    return new Js()
        .with("pbn", PbnWriter.write(board))
        .with("captions", new BridgeGame(board, number).captions())
        .with("conditions", Captions.conditions(board))
        .with("contract", Captions.contract(board))
        .with("result", Captions.result(board))
        .with("seats", Js.bySeat(seat -> seat(board, seat)))
        .with("hands", hands(board.deal()))
        .with("solvable", board.deal().isPlayable())
        .with("auction", Js.each(board.calls(), Records::call))
        .with("commentary", commentary(board))
        .with("problems", problems)
        .with("obstacle", obstacle)
        .with("shortfall", obstacle.isEmpty() ? Study.shortfall(board) : "")
        .with("declarer", obstacle.isEmpty() ? Study.declarer(board) : null)
        .with("play", obstacle.isEmpty() ? board.play().legalCards() : List.of());
  }

  /** All that is said of the board, its calls and its cards, in order. */
  private static List<String> commentary(Board board) {
    List<String> said = new ArrayList<>();
    board.commentary().forEach(comment -> said.add(Prose.plain(comment)));
    for (MadeCall made : board.calls()) {
      String call = made.seat().letter() + " " + Captions.call(made);
      made.remarks().comments().forEach(text -> said.add(Captions.dotted(call, Prose.plain(text))));
    }
    for (PlayedCard played : board.play().cards()) {
      String trick = "Trick " + (played.trick() + 1);
      played
          .remarks()
          .comments()
          .forEach(text -> said.add(Captions.dotted(trick, Prose.plain(text))));
    }
    return said;
  }

  private static Js seat(Board board, Seat seat) {
    return new Js()
        .with("title", seat.title())
        .with("name", board.player(seat))
        .with("points", Cards.points(board.deal().hand(seat)))
        .with("vulnerable", board.isVulnerable(seat));
  }

  private static Js call(MadeCall made) {
    return new Js()
        .with("column", Captions.column(made.seat()))
        .with("text", Captions.call(made))
        .with("alert", made.remarks().alert())
        .with("note", made.remarks().note());
  }

  private static Js hands(Deal deal) {
    return Js.bySeat(seat -> Cards.list(deal.hand(seat)));
  }

  /** The position before each card and after the last. */
  static List<Js> positions(Position start, List<Card> cards) {
    List<Js> positions = new ArrayList<>(List.of(position(start, start.trick())));
    Position position = start;
    for (Card card : cards) {
      Trick shown = position.trick().then(card);
      position = position.play(card);
      positions.add(position(position, shown));
    }
    return positions;
  }

  /** A finished trick is shown until the next is led to. */
  private static Js position(Position position, Trick shown) {
    List<Js> onTable = new ArrayList<>();
    for (int i = 0; i < shown.cards().size(); i++) {
      onTable.add(new Js().with("seat", shown.leader().plus(i)).with("card", shown.cards().get(i)));
    }
    return new Js()
        .with("hands", hands(position.deal()))
        .with("trick", onTable)
        .with("winner", shown.isComplete() ? position.leader() : null)
        .with("turn", position.isOver() ? null : position.turn())
        .with("legal", Cards.list(position.legalCards()))
        .with("tricks", Captions.tricks(position));
  }
}
