package org.kibitz.bridge.annotate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.solver.analysis.CardValue;
import org.kibitz.bridge.study.Study;

/**
 * Writes the rows of a DoubleDummyPlay section. It has the rows and columns of the Play section,
 * and in place of each card the cost of every card that could have been played.
 */
final class PlayCosts {
  static final String TAG = "DoubleDummyPlay";
  static final String CHARACTERS = "0123456789abcd.*+-?";

  private static final String NOT_ANALYSED = "-";
  private static final String ALL_FREE = "*";
  private static final String ALL_FREE_TO_THE_END = "*+";

  private PlayCosts() {}

  static List<String> rows(Board board, Solver solver, boolean explicit) {
    var analyst = new Analyst(solver, Study.declarer(board));
    Position position = Study.start(board);
    int firstColumn = position.leader().ordinal();
    List<PlayedCard> cards = board.play().cards();
    int tricks = cards.get(cards.size() - 1).trick() + 1;
    List<String> entries = new ArrayList<>(Collections.nCopies(tricks * Trick.SIZE, NOT_ANALYSED));
    int lastSpelt = -1;
    for (int i = 0; i < cards.size(); i++) {
      PlayedCard played = cards.get(i);
      int column = Math.floorMod(played.seat().ordinal() - firstColumn, Trick.SIZE);
      int cell = played.trick() * Trick.SIZE + column;
      if (i < board.play().legal()) {
        entries.set(cell, entry(analyst.values(position), explicit));
        position = position.play(played.card());
      }
      lastSpelt = ALL_FREE.equals(entries.get(cell)) ? lastSpelt : Math.max(lastSpelt, cell);
    }
    List<String> tail = entries.subList(lastSpelt + 1, entries.size());
    if (tail.indexOf(ALL_FREE) != tail.lastIndexOf(ALL_FREE)) {
      entries = new ArrayList<>(entries.subList(0, lastSpelt + 1));
      entries.add(ALL_FREE_TO_THE_END);
    }
    List<String> rows = new ArrayList<>();
    for (int first = 0; first < entries.size(); first += Trick.SIZE) {
      int end = Math.min(first + Trick.SIZE, entries.size());
      rows.add(String.join(" ", entries.subList(first, end)));
    }
    return rows;
  }

  private static String entry(List<CardValue> values, boolean explicit) {
    String[] suits = {"", "", "", ""};
    boolean free = true;
    for (CardValue value : values) {
      suits[value.card().suit().ordinal()] += Integer.toHexString(value.cost());
      free &= value.cost() == 0;
    }
    return free && !explicit ? ALL_FREE : String.join(".", suits);
  }
}
