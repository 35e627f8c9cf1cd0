package org.kibitz.draughts;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.Comments;
import org.kibitz.notation.Word;

/** Sets a game's record as a book would: numbered moves, with comments and variations between. */
final class Score {
  /** Keeps a number on the line of its move. */
  private static final String TIE = "\u00a0";

  /** The characters of comment that are shown of one game: more than a book has. */
  private static final int MOST_COMMENT = 500_000;

  private final List<Word> words = new ArrayList<>();
  private int depth;
  private int commentLeft = MOST_COMMENT;
  private boolean needsSpace;
  private boolean needsNumber = true;

  private Score() {}

  static List<Word> of(List<Entry> entries, String result) {
    var score = new Score();
    entries.forEach(score::add);
    if (!result.isEmpty() && !result.equals("*")) {
      score.spaced(result, Word.Role.RESULT, null);
    }
    return score.words;
  }

  private void add(Entry entry) {
    switch (entry) {
      case Entry.Played move -> move(move);
      case Entry.Mark mark -> mark(Comments.glyph(mark.text()));
      case Entry.Comment comment -> comment(comment.text());
      case Entry.Setup setup -> {
        Word.Role role = setup.ply() == null ? Word.Role.UNPLAYABLE : Word.Role.MOVE;
        spaced("[new" + TIE + "position]", role, setup.ply());
        needsNumber = true;
      }
      case Entry.Sign sign -> sign(sign);
    }
  }

  private void move(Entry.Played move) {
    if (needsNumber || move.half() % 2 == 0) {
      spaced(Ply.number(move.half()) + TIE, Word.Role.PUNCTUATION, null);
      needsSpace = false;
    }
    spaced(move.written(), move.ply() == null ? Word.Role.UNPLAYABLE : Word.Role.MOVE, move.ply());
    needsNumber = false;
  }

  private void mark(String glyph) {
    needsSpace = needsSpace && "!?(□".indexOf(glyph.charAt(0)) < 0;
    spaced(glyph, Word.Role.MARK, null);
  }

  private void comment(String text) {
    if (text.length() <= commentLeft) {
      interrupt(Comments.forPeople(text));
    } else if (commentLeft >= 0) {
      interrupt(
          Comments.forPeople(text.substring(0, commentLeft))
              + "… (the comments are too long to show in full)");
    }
    commentLeft -= text.length();
  }

  private void interrupt(String comment) {
    if (!comment.isEmpty()) {
      spaced(comment, Word.Role.COMMENT, null);
      needsNumber = true;
    }
  }

  private void sign(Entry.Sign sign) {
    switch (sign) {
      case OPEN -> {
        depth++;
        spaced("(", Word.Role.PUNCTUATION, null);
        needsSpace = false;
      }
      case CLOSE -> {
        needsSpace = false;
        spaced(")", Word.Role.PUNCTUATION, null);
        depth--;
      }
      case GAP -> interrupt("moves not recorded");
    }
    needsNumber = true;
  }

  private void spaced(String text, Word.Role role, @Nullable Ply step) {
    if (needsSpace) {
      words.add(new Word(" ", Word.Role.PUNCTUATION, depth, null));
    }
    words.add(new Word(text, role, depth, step));
    needsSpace = true;
  }
}
