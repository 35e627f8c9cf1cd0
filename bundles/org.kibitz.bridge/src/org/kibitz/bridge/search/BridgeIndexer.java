package org.kibitz.bridge.search;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.kibitz.bridge.BridgeReader;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.pbn.PbnLexer;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.index.Digests;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Bytes;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;

/** Indexes each deal's hands, auction and outcome, and offers the search in them. */
public final class BridgeIndexer implements Indexer {
  private static final String HAND = "hand";
  private static final List<String> WORD_TAGS = List.of("Site", "Stage", "HomeTeam", "VisitTeam");

  /** In PBN, these start a comment or refer to a note. */
  private static final String PROSE_SIGNS = "{;=";

  private final Column contractColumn;

  /** Takes the table's column of contracts. */
  public BridgeIndexer(Column contractColumn) {
    this.contractColumn = contractColumn;
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public void readWords(GameFile file, Place first, long end, Consumer<String> texts)
      throws IOException {
    GameTable table = file.table();
    int contracts = table.columns().indexOf(contractColumn);
    var typed = new HashMap<String, String>();
    BridgeReader.Visitor visitor =
        (number, deal) -> {
          var text = new StringJoiner(" ");
          WORD_TAGS.forEach(tag -> text.add(deal.tag(tag)));
          text.add(
              typed.computeIfAbsent(table.text(number - 1, contracts), BridgeIndexer::asTyped));
          if (mayHaveProse(deal)) {
            addProse(deal.board(), text);
          }
          texts.accept(text.toString());
        };
    ((BridgeReader) file.reader()).visit(first, end, visitor, Progress.NONE);
  }

  @Override
  public void readDigests(GameFile file, Place first, long end, Digests digests)
      throws IOException {
    BridgeReader.Visitor visitor =
        (_, deal) -> {
          Board board = deal.board();
          byte[] digest = Digest.write(board, TravellerLine.of(board));
          digests.add("", digest, digest.length);
        };
    ((BridgeReader) file.reader()).visit(first, end, visitor, Progress.NONE);
  }

  /** Most PBN deals have no comment, note or traveller, and then need not be interpreted. */
  private static boolean mayHaveProse(BoardReader deal) {
    if (!(deal instanceof PbnReader pbn) || !deal.tag(TravellerLine.TAG).isEmpty()) {
      return true;
    }
    PbnLexer text = pbn.lexer();
    return PROSE_SIGNS
        .chars()
        .anyMatch(sign ->
            Bytes.indexOf(text.bytes(), text.start(), text.end(), (char) sign) < text.end());
  }

  private static void addProse(Board board, StringJoiner text) {
    board.commentary().forEach(comment -> text.add(Prose.plain(comment)));
    board.calls().forEach(call -> add(call.remarks(), text));
    board.play().cards().forEach(card -> add(card.remarks(), text));

    for (TravellerLine line : TravellerLine.of(board)) {
      text.add(line.names(Side.NORTH_SOUTH)).add(line.names(Side.EAST_WEST));
      text.add(asTyped(line.outcome().contractText()));
      text.add(line.outcome().resultText());
    }
  }

  private static void add(Remarks remarks, StringJoiner text) {
    if (remarks != Remarks.NONE) {
      text.add(remarks.note());
      remarks.comments().forEach(comment -> text.add(Prose.plain(comment)));
    }
  }

  /** The table shows 4♠×, where a keyboard has 4S and 4SX. */
  private static String asTyped(String contract) {
    String letters = Wording.typed(contract);
    return letters.contains("X") ? letters + " " + letters.replace("X", "") : letters;
  }

  @Override
  public List<Option> options() {
    String help = "Bridge deals, as in 'N 15-17 balanced, NS 8+H, contract 3NT, made'";
    return List.of(new Option(HAND, "QUERY", help));
  }

  @Override
  public Query<?> query(Map<String, String> typed) {
    return Clauses.parse(typed.getOrDefault(HAND, ""));
  }

  @Override
  public List<Form> forms() {
    return List.of(new HandForm());
  }
}
