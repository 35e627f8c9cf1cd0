package org.kibitz.draughts;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.kibitz.draughts.pdn.Escapes;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameWriter;

/**
 * Writes games as PDN 3.0, with every tag, comment and variation. Moves that could not be played
 * stay as they were written.
 */
final class PdnWriter implements GameWriter {
  private static final int LINE_LENGTH = 80;
  private static final Pattern NOT_IN_NAMES = Pattern.compile("[^A-Za-z0-9_]");

  /** A line may break at a space, but must not then start like a tag or a line comment. */
  private static final Pattern BREAK = Pattern.compile(" (?![\\[%])");

  private static final List<Field> ROSTER =
      List.of(Field.EVENT, Field.DATE, Field.WHITE, Field.BLACK, Field.WHITE_ELO, Field.BLACK_ELO);

  private final Writer out;
  private final StringBuilder text = new StringBuilder();
  private int lineStart;
  private boolean needsSpace;
  private boolean needsNumber;
  private boolean afterMove;

  PdnWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(Game written) throws IOException {
    var game = (DraughtsGame) written;
    text.setLength(0);
    tags(game)
        .forEach((name, value) -> text.append('[' + name + " \"" + Escapes.apply(value) + "\"]\n"));
    text.append('\n');
    lineStart = text.length();
    needsSpace = false;
    needsNumber = true;
    afterMove = false;
    for (Entry entry : game.entries) {
      add(entry, game.isAlgebraic());
      afterMove = entry instanceof Entry.Played;
    }
    word("*");
    out.append(text).append("\n\n");
  }

  /** The game's own tags, and the standard ones that another reader needs to agree with us. */
  private static Map<String, String> tags(DraughtsGame game) {
    Details details = game.details;
    Map<String, String> tags = new LinkedHashMap<>(details.tags);
    for (Field field : ROSTER) {
      if (!details.text(field).isEmpty()) {
        tags.putIfAbsent(field.standardName(), details.text(field));
      }
    }
    String result = details.result.isEmpty() ? "*" : details.result;
    set(tags, details, Field.RESULT, result);
    set(tags, details, Field.GAME_TYPE, game.variant().tag());
    String fen = details.text(Field.FEN);
    if (game.hasPosition() && !fen.isEmpty()) {
      String clean = Fen.write(game.start().position(), game.isAlgebraic());
      boolean open = Fen.leavesTurnOpen(fen) && game.start().next().isEmpty();
      set(tags, details, Field.FEN, open ? "?" + clean.substring(1) : clean);
    }
    Map<String, String> named = new LinkedHashMap<>();
    tags.forEach(
        (name, value) -> {
          String legal = legalName(name);
          if (!value.equals(named.getOrDefault(legal, value))) {
            legal += "_" + (named.size() + 1);
          }
          named.put(legal, value);
        });
    return named;
  }

  private static void set(Map<String, String> tags, Details details, Field field, String value) {
    tags.put(details.name(field), value);
    tags.put(field.standardName(), value);
  }

  /** PDN wants a capital letter, then letters, digits and underscores. */
  private static String legalName(String name) {
    String plain = NOT_IN_NAMES.matcher(name).replaceAll("_");
    return plain.isEmpty() || !Character.isLetter(plain.charAt(0))
        ? "Tag" + plain
        : Character.toUpperCase(plain.charAt(0)) + plain.substring(1);
  }

  private void add(Entry entry, boolean algebraic) {
    switch (entry) {
      case Entry.Played move -> move(move, algebraic);
      case Entry.Mark mark -> mark(mark.text());
      case Entry.Comment comment -> {
        String safe = comment.text().replace('{', '(').replace('}', ')');
        BREAK.splitAsStream("{" + safe + "}").forEach(this::word);
      }
      case Entry.Setup setup -> {
        Ply ply = setup.ply();
        word(
            "/FEN \"" + (ply == null ? setup.fen() : Fen.write(ply.position(), algebraic)) + "\"/");
      }
      case Entry.Sign sign -> {
        needsSpace &= sign != Entry.Sign.CLOSE;
        word(sign == Entry.Sign.GAP ? "- -" : sign == Entry.Sign.OPEN ? "(" : ")");
        needsSpace = sign != Entry.Sign.OPEN;
      }
    }
    needsNumber = !(entry instanceof Entry.Played || entry instanceof Entry.Mark && !needsNumber);
  }

  private void move(Entry.Played entry, boolean algebraic) {
    Ply ply = entry.ply();
    Ply parent = ply == null ? null : ply.parent();
    Move move = ply == null ? null : ply.move();
    String written =
        parent == null || move == null
            ? entry.written()
            : new Referee(parent.position(), algebraic).write(move);
    boolean reply = entry.half() % 2 == 1;
    word(reply && !needsNumber ? written : entry.half() / 2 + (reply ? "... " : ". ") + written);
  }

  private void mark(String mark) {
    if (mark.equals("*") || mark.startsWith("$")) {
      word(mark.equals("*") ? "$7" : mark);
    } else if (afterMove) {
      text.append(mark);
    } else {
      // PDN allows these signs only straight after a move.
      word("{" + mark + "}");
    }
  }

  private void word(String word) {
    if (needsSpace) {
      boolean full = text.length() - lineStart + 1 + word.length() > LINE_LENGTH;
      text.append(full ? '\n' : ' ');
      lineStart = full ? text.length() : lineStart;
    }
    text.append(word);
    needsSpace = true;
  }
}
