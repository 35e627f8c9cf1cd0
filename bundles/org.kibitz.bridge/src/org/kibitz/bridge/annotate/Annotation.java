package org.kibitz.bridge.annotate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.pbn.PbnLexer;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.study.Study;

/**
 * The analysis that one board of a PBN text is to get. It no longer depends on its reader, so the
 * solving can be done later and elsewhere.
 */
public final class Annotation {
  private static final String TRICKS = "DoubleDummyTricks";
  private static final String SCORE = "OptimumScore";
  private static final String CONTRACT = "ParContract";
  private static final String TABLE = "OptimumResultTable";
  private static final String TABLE_CHARACTERS = "NESWTHDCneswthdc0123456789\"-?";
  private static final String FLAGS = "BCFlags";
  private static final long VERIFIED_FLAG = 0x80000;
  private static final int HEXADECIMAL = 16;

  private final GameText text;
  private final Board board;
  private final AnnotateOptions options;
  private final boolean needsTable;
  private final boolean needsPlay;

  private Annotation(PbnReader reader, AnnotateOptions options, boolean table, boolean play) {
    this.text = new GameText(reader.lexer());
    this.board = reader.board();
    this.options = options;
    this.needsTable = table;
    this.needsPlay = play && board.play().legal() > 0 && Study.obstacle(board).isEmpty();
  }

  /**
   * What the reader's current stretch needs, or null if it is to stay as it is.
   *
   * @param skipped hears why a board is left alone, if that points to a fault in it
   */
  public static @Nullable Annotation of(
      PbnReader reader, AnnotateOptions options, Consumer<Fault> skipped) {
    PbnLexer lexer = reader.lexer();
    boolean table = options.recalculate() || !has(lexer, TRICKS);
    boolean play =
        options.play() != AnnotateOptions.PlayStyle.NONE
            && has(lexer, "Play")
            && (options.recalculate() || !has(lexer, PlayCosts.TAG));
    if (!table && !play || !lexer.isOversized() && !has(lexer, "Deal")) {
      return null;
    }
    if (!reader.replay().hasCompleteDeal()) {
      reportFaultyDeal(reader, skipped);
      return null;
    }
    var annotation = new Annotation(reader, options, table, play);
    String blocked = annotation.blockedTag();
    if (blocked != null) {
      String message = "there is other text among the rows of " + blocked;
      skipped.accept(new Fault(lexer.line(lexer.find(blocked)), Fault.Kind.UNREAD, message));
      return null;
    }
    return table || annotation.needsPlay ? annotation : null;
  }

  private static void reportFaultyDeal(PbnReader reader, Consumer<Fault> skipped) {
    PbnLexer lexer = reader.lexer();
    for (Fault fault : reader.replay().faults().list()) {
      if (lexer.isOversized() || fault.line() == lexer.line(lexer.find("Deal"))) {
        skipped.accept(fault);
        return;
      }
    }
  }

  private static boolean has(PbnLexer lexer, String name) {
    return lexer.find(name) >= 0;
  }

  /** A section that cannot be rewritten without losing someone's words, or null. */
  private @Nullable String blockedTag() {
    if (options.recalculate() && !text.holdsOnlyRows(TABLE, TABLE_CHARACTERS)) {
      return TABLE;
    }
    boolean blocked = needsPlay && !text.holdsOnlyRows(PlayCosts.TAG, PlayCosts.CHARACTERS);
    return blocked ? PlayCosts.TAG : null;
  }

  public Board board() {
    return board;
  }

  public boolean needsTable() {
    return needsTable;
  }

  public boolean needsPlay() {
    return needsPlay;
  }

  /** The rows of the DoubleDummyPlay section, for a board that {@link #needsPlay}. */
  public List<String> solvePlay(Solver solver) {
    return PlayCosts.rows(board, solver, options.play() == AnnotateOptions.PlayStyle.EXPLICIT);
  }

  /**
   * The board's bytes with its analysis. Call it once.
   *
   * @param table null unless the board {@link #needsTable}
   * @param play what {@link #solvePlay} gave, or empty
   */
  public byte[] write(@Nullable TrickTable table, List<String> play) {
    if (table != null) {
      if (options.markVerified()) {
        text.put(FLAGS, Long.toHexString(flags() | VERIFIED_FLAG));
      }
      text.put(TRICKS, table.digits());
      writePar(table);
    }
    if (!play.isEmpty()) {
      text.put(PlayCosts.TAG, String.valueOf(Study.start(board).leader().letter()), play);
    }
    if (table != null && mayWrite(TABLE)) {
      writeRows(table);
    }
    return text.bytes();
  }

  private boolean mayWrite(String name) {
    return options.recalculate() || !text.has(name);
  }

  private long flags() {
    try {
      return Long.parseLong(board.tag(FLAGS), HEXADECIMAL);
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  private void writePar(TrickTable table) {
    Par par = Study.par(board, table);
    if (par == null) {
      return;
    }
    if (mayWrite(SCORE)) {
      text.put(SCORE, par.optimumScore());
    }
    if (mayWrite(CONTRACT)) {
      if (par.contracts().isEmpty()) {
        text.remove(CONTRACT);
      } else {
        text.put(CONTRACT, par.parContract());
      }
    }
  }

  private void writeRows(TrickTable table) {
    boolean wide = false;
    for (char digit : table.digits().toCharArray()) {
      wide |= digit > '9';
    }
    int width = wide ? 2 : 1;
    List<String> rows = new ArrayList<>();
    for (Seat declarer : TrickTable.DECLARERS) {
      for (Strain strain : TrickTable.STRAINS) {
        String tricks = String.valueOf(table.tricks(declarer, strain));
        rows.add(declarer.letter() + column(strain.letters(), 2) + column(tricks, width));
      }
    }
    text.put(TABLE, "Declarer;Denomination\\2R;Result\\" + width + "R", rows);
  }

  private static String column(String cell, int width) {
    return " ".repeat(1 + width - cell.length()) + cell;
  }
}
