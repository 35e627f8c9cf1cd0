package org.kibitz.web;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.annotate.AnnotateOptions;
import org.kibitz.bridge.annotate.Annotation;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.pbn.PbnLexer;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.pbn.PbnWriter;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.study.Study;
import org.mozilla.universalchardet.UniversalDetector;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The functions that a worker exports. A {@code text} is anything that can be pasted, and stands
 * for its first board; {@code cards} are played cards with spaces between. Bad input throws an
 * {@link IllegalArgumentException}, which JavaScript sees as an error with the same message.
 */
public final class Engine {
  private static final Solver SOLVER = new Solver();

  /** What was opened last. */
  private static List<Board> boards = List.of();

  /** Hears how many bytes of how many are done. */
  @JSFunctor
  public interface Listener extends JSObject {
    void reached(int done, int total);
  }

  private Engine() {}

  /** Names the character set of a file's bytes. */
  @JSExport
  public static String charset(byte[] bytes) {
    var detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    return Objects.requireNonNullElse(detector.getDetectedCharset(), "windows-1252");
  }

  /** Reads and keeps the boards of a text, and returns a label for each. */
  @JSExport
  public static JSObject open(String text) {
    boards = Paste.read(text);
    List<String> labels = new ArrayList<>();
    for (Board board : boards) {
      labels.add(Records.label(board, labels.size() + 1));
    }
    return Js.array(labels);
  }

  /** One of the open boards, from 0. */
  @JSExport
  public static JSObject board(int index) {
    return Records.board(boards.get(index), index + 1).object();
  }

  /** One of the open boards, unplayed, in the highest contract that some tricks make. */
  @JSExport
  public static JSObject boardIn(int index, String declarer, String strain, int tricks) {
    Contract contract =
        Objects.requireNonNull(Contract.parse(Math.max(1, tricks - Contract.BOOK) + strain));
    Board unplayed = boards.get(index).inContract(contract, seat(declarer));
    return Records.board(unplayed, index + 1).object();
  }

  /** The position before each of some legal cards, and after the last. */
  @JSExport
  public static JSObject positions(String text, String cards) {
    return Js.array(Records.positions(Study.start(first(text)), cards(cards)));
  }

  /** The table, and par if the vulnerability is stated. */
  @JSExport
  public static JSObject solve(String text) {
    Board board = first(text);
    if (!board.deal().isPlayable()) {
      throw new IllegalArgumentException(Study.flaw(board));
    }
    TrickTable table = SOLVER.table(board.deal());
    return Results.table(table, Study.par(board, table)).object();
  }

  /** The par of a table's twenty digits. */
  @JSExport
  public static JSObject par(String table, String vulnerable, String dealer) {
    Vulnerability vulnerability = Vulnerability.parse(vulnerable);
    if (vulnerability == null) {
      throw new IllegalArgumentException("\"" + vulnerable + "\" is not None, NS, EW or All");
    }
    return Results.par(Par.of(new TrickTable(table), vulnerability, seat(dealer))).object();
  }

  /** What each card cost: of the given cards, or for null of the recorded play. */
  @JSExport
  public static JSObject analyse(String text, @Nullable String cards) {
    Board board = first(text);
    List<Card> played = cards == null ? board.play().legalCards() : cards(cards);
    return Results.trace(board, analyst(board).trace(Study.start(board), played)).object();
  }

  /** The value of each card that may follow some legal cards. */
  @JSExport
  public static JSObject values(String text, String cards) {
    Board board = first(text);
    Position position = Study.start(board);
    for (Card card : cards(cards)) {
      position = position.play(card);
    }
    return Results.values(analyst(board).values(position)).object();
  }

  /** Perfect play from after some cards to the end. */
  @JSExport
  public static JSObject bestLine(String text, String cards) {
    Board board = first(text);
    return Js.array(analyst(board).bestLine(Study.start(board), cards(cards)));
  }

  /**
   * The boards of a text as annotated PBN.
   *
   * @param file the bytes that the text came from, to keep if they are PBN; or none
   */
  @JSExport
  public static byte[] annotate(String text, byte[] file, Listener listener) throws IOException {
    byte[] pbn = pbn(Objects.requireNonNull(Paste.of(text)), file);
    var reader = new PbnReader(new ByteArrayInputStream(pbn), Decoder.UTF_8);
    PbnLexer lexer = reader.lexer();
    var out = new ByteArrayOutputStream();
    Map<Deal, TrickTable> tables = new HashMap<>();
    while (reader.nextStretch()) {
      Annotation annotation = Annotation.of(reader, AnnotateOptions.DEFAULT, _ -> {});
      if (annotation == null) {
        out.write(lexer.bytes(), lexer.start(), lexer.end() - lexer.start());
      } else {
        TrickTable table = tables.computeIfAbsent(annotation.board().deal(), SOLVER::table);
        out.write(annotation.write(table, List.of()));
        listener.reached((int) lexer.offset(lexer.end()), pbn.length);
      }
    }
    return out.toByteArray();
  }

  private static byte[] pbn(Paste paste, byte[] file) {
    if ("pbn".equals(paste.ending())) {
      boolean tagged =
          new String(file, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT).contains("[deal");
      return tagged ? file : paste.content().getBytes(StandardCharsets.UTF_8);
    }
    var written = new StringBuilder(PbnWriter.HEADER);
    paste.boards().forEach(board -> written.append(PbnWriter.write(board)));
    return written.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static Board first(String text) {
    return Paste.read(text).get(0);
  }

  private static Analyst analyst(Board board) {
    return new Analyst(SOLVER, Study.declarer(board));
  }

  private static Seat seat(String letter) {
    Seat seat = letter.length() == 1 ? Seat.ofLetter(letter.charAt(0)) : null;
    if (seat == null) {
      throw new IllegalArgumentException("\"" + letter + "\" is not N, E, S or W");
    }
    return seat;
  }

  private static List<Card> cards(String text) {
    List<Card> cards = new ArrayList<>();
    for (var words = new StringTokenizer(text); words.hasMoreTokens(); ) {
      cards.add(Card.parse(words.nextToken()));
    }
    return cards;
  }
}
