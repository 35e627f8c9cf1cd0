package org.kibitz.fuzz;

import static org.kibitz.fuzz.Reading.agree;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.review.Session;
import org.kibitz.bridge.rules.Side;
import org.kibitz.notation.Game;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;

/** What must hold of any text that is read as PBN or LIN. A breach is an {@link AssertionError}. */
final class DealOracles {

  /** The size of a lexer's first buffer. */
  private static final int BUFFER_BYTES = 4096;

  /** Longer texts of tiny games only slow the search. */
  private static final int MAX_GAMES = 8;

  private final String ending;
  private final BoardReader.Bookmark start;

  DealOracles(String ending, BoardReader.Bookmark start) {
    this.ending = ending;
    this.start = start;
  }

  void check(byte[] text) throws IOException {
    shortcutsAgree(text);
    bufferEndsChangeNothing(text);
    // Editors, too, differ on whether CR CR LF ends one line or two.
    boolean doubled = new String(text, StandardCharsets.ISO_8859_1).contains("\r\r\n");
    Optional<Reading> reading = doubled ? Optional.empty() : Reading.of(ending, text);
    if (reading.isEmpty() || reading.get().games().size() > MAX_GAMES) {
      return;
    }
    var boards = new TreeMap<Integer, Board>();
    for (Game game : reading.get().games()) {
      Board board = ((BridgeGame) game).board();
      int row = boards.size();
      agree("result", board.outcome().resultText(), cell(reading.get(), row, "result"));
      agree("contract", board.outcome().contractText(), cell(reading.get(), row, "contract"));
      agree("pair", board.pair(Side.EAST_WEST), cell(reading.get(), row, "eastWest"));
      draw((BridgeGame) game);
      boards.put(row, board);
    }
    new Session(boards, false).matchOf(boards.get(0));
    exportsKeep(List.copyOf(boards.values()), reading.get());
  }

  private static String cell(Reading reading, int row, String id) {
    return reading
        .table()
        .text(row, reading.kind().columns().stream().map(Column::id).toList().indexOf(id));
  }

  private static void draw(BridgeGame game) {
    game.title();
    game.captions();
    game.score();
    for (Step step : List.of(game.start(), game.line().getLast())) {
      game.status(step);
      game.facts(step);
      game.diagram(step, Viewpoint.PLAIN, Progress.NONE);
    }
    game.picture(game.line().getLast(), Viewpoint.PLAIN, Progress.NONE);
  }

  private void shortcutsAgree(byte[] text) throws IOException {
    BoardReader reader = start.resume(new ByteArrayInputStream(text), Decoder.UTF_8);
    while (reader.next()) {
      Board board = reader.board();
      agree("the contract alone", board.outcome().contractText(), reader.contract().contractText());
      agree(
          "the traveller alone", TravellerLine.of(board).size(), reader.traveller().rows().size());
    }
  }

  /** Moves the text so that the first buffer ends inside it. */
  private void bufferEndsChangeNothing(byte[] text) throws IOException {
    int padding = BUFFER_BYTES - Math.floorMod(Arrays.hashCode(text), text.length + 1);
    if (padding > 0) {
      List<Board> whole = boards(padded(text, 1));
      agree("boards across a buffer's end", whole, boards(padded(text, padding)));
    }
  }

  private static byte[] padded(byte[] text, int padding) {
    byte[] padded = new byte[padding + text.length];
    Arrays.fill(padded, (byte) ' ');
    padded[padding - 1] = '\n';
    System.arraycopy(text, 0, padded, padding, text.length);
    return padded;
  }

  List<Board> boards(byte[] text) throws IOException {
    return start.resume(new ByteArrayInputStream(text), Decoder.UTF_8).boards();
  }

  private void exportsKeep(List<Board> boards, Reading reading) throws IOException {
    List<Board> pbn = new Paste("pbn", reading.export("pbn")).boards();
    List<Board> lin = new Paste("lin", reading.export("lin")).boards();
    agree("games in PBN", boards.size(), pbn.size());
    agree("games in LIN", boards.size(), lin.size());
    for (int i = 0; i < boards.size(); i++) {
      Board board = boards.get(i);
      agree("deal in PBN", board.deal(), pbn.get(i).deal());
      if (board.isSound() || "pbn".equals(ending)) {
        agree("record in PBN", record(board), record(pbn.get(i)));
      }
      if (fitsLin(board)) {
        agree("deal in LIN", board.deal().completed(), lin.get(i).deal());
        agree("record in LIN", record(board), record(lin.get(i)));
      }
    }
  }

  /** LIN has no mark for an irregularity or a gap, and takes the contract from the auction. */
  private static boolean fitsLin(Board board) {
    return board.faults().isEmpty()
        && board.isFullyBid()
        && board.deal().isComplete()
        && board.outcome().contract() != null
        && !board.tag("Declarer").contains("^")
        && (board.play().cards().isEmpty()
            || board.play().leader().plus(-1) == board.outcome().declarer())
        && board.play().cards().stream().allMatch(card -> card.irregularity() == Irregularity.NONE)
        && board.play().legal() == board.play().cards().size()
        && board.calls().stream().allMatch(made -> made.irregularity() == Irregularity.NONE);
  }

  /** The calls, the cards that can be replayed and the outcome. */
  static List<Object> record(Board board) {
    return List.of(
        board.calls().stream().map(made -> made.seat() + " " + made.call()).toList(),
        board.play().cards().subList(0, board.play().playable()).stream()
            .map(played -> played.seat() + " " + played.card())
            .toList(),
        board.outcome().contractText(),
        board.outcome().resultText());
  }
}
