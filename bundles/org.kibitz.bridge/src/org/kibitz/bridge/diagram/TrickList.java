package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Play;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.notation.Word;

/** A board's score: its commentary, the calls that are explained, and the tricks one to a line. */
public final class TrickList {
  /** The most commentary that is listed for one deal, since front ends lay it out word by word. */
  private static final int MAX_PROSE_CHARS = 500_000;

  private final List<Word> words = new ArrayList<>();
  private int proseLeft = MAX_PROSE_CHARS;

  private TrickList() {}

  /** The words for a board and its line of steps; the costs, if any, are in playing order. */
  public static List<Word> of(Board board, List<BridgeStep> line, List<Integer> costs) {
    var list = new TrickList();
    board.commentary().forEach(list::paragraph);
    board.calls().forEach(list::call);
    list.tricks(board.play(), line, costs);
    list.result(board);
    return list.words;
  }

  private void add(String text, Word.Role role) {
    words.add(new Word(text, role, 0, null));
  }

  private void newLine() {
    if (!words.isEmpty()) {
      add("\n", Word.Role.PUNCTUATION);
    }
  }

  private void paragraph(String comment) {
    String text = Prose.plain(comment);
    if (!text.isEmpty() && proseLeft >= 0) {
      newLine();
      prose(text);
    }
  }

  private void prose(String text) {
    if (proseLeft >= 0) {
      boolean fits = text.length() <= proseLeft;
      add(fits ? text : text.substring(0, proseLeft) + "… (too long to show)", Word.Role.COMMENT);
      proseLeft -= text.length();
    }
  }

  private void call(MadeCall made) {
    Remarks remarks = made.remarks();
    if (remarks.alert() || !remarks.note().isEmpty() || !remarks.comments().isEmpty()) {
      newLine();
      add(made.seat().letter() + " ", Word.Role.PUNCTUATION);
      add(Captions.call(made), Captions.isRed(made.call()) ? Word.Role.RED_MOVE : Word.Role.MOVE);
      if (remarks.alert() || !remarks.note().isEmpty()) {
        prose(" " + (remarks.note().isEmpty() ? "alerted" : remarks.note()));
      }
      remarks.comments().forEach(this::paragraph);
    }
  }

  private void tricks(Play play, List<BridgeStep> line, List<Integer> costs) {
    List<String> comments = new ArrayList<>();
    int trick = -1;
    for (int index = 0; index < play.cards().size(); index++) {
      PlayedCard played = play.cards().get(index);
      if (played.trick() == trick) {
        add(" ", Word.Role.PUNCTUATION);
      } else {
        comments.forEach(this::paragraph);
        comments.clear();
        trick = played.trick();
        newLine();
        add(trick + 1 + ".", Word.Role.PUNCTUATION);
      }
      card(played, index + 1 < line.size() ? line.get(index + 1) : null);
      if (index < costs.size() && costs.get(index) > 0) {
        add("(" + Wording.signed(-costs.get(index)) + ")", Word.Role.MARK);
      }
      if (!played.remarks().note().isEmpty()) {
        comments.add(played.card().symbol() + " " + played.remarks().note());
      }
      comments.addAll(played.remarks().comments());
    }
    comments.forEach(this::paragraph);
  }

  private void card(PlayedCard played, @Nullable BridgeStep step) {
    Word.Role colour = played.card().suit().isRed() ? Word.Role.RED_MOVE : Word.Role.MOVE;
    String text = played.card().symbol() + played.remarks().suffix();
    words.add(new Word(text, step == null ? Word.Role.UNPLAYABLE : colour, 0, step));
  }

  private void result(Board board) {
    String result = Captions.result(board);
    if (!result.isEmpty()) {
      newLine();
      add(result, Word.Role.RESULT);
      if (board.outcome().claimed()) {
        add(" by claim", Word.Role.PUNCTUATION);
      }
    }
    if (!board.tag(Board.LISTED_RESULT).isEmpty()) {
      paragraph("The match's header lists " + board.tag(Board.LISTED_RESULT) + ".");
    }
  }
}
