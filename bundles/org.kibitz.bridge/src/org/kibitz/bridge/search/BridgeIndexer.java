package org.kibitz.bridge.search;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.kibitz.bridge.BridgeReader;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Doubling;
import org.kibitz.bridge.rules.Side;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.index.Entries;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Place;

/** Indexes each deal's hands, auction and outcome, and offers the search in them. */
public final class BridgeIndexer implements Indexer {
  private static final String HAND = "hand";
  private static final List<String> WORD_TAGS = List.of("Site", "Stage", "HomeTeam", "VisitTeam");

  private final List<Column> columns;

  /** Takes the table's columns. */
  public BridgeIndexer(List<Column> columns) {
    this.columns = columns;
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<Column> wordColumns() {
    return columns.stream().filter(c -> c.isShown() && c.type() != Column.Type.NUMBER).toList();
  }

  @Override
  public void read(GameFile file, Place first, long end, Entries entries) throws IOException {
    BridgeReader.Visitor visitor = (number, deal) -> add(deal.board(), entries);
    ((BridgeReader) file.reader()).visit(first, end, visitor, Progress.NONE);
  }

  private static void add(Board board, Entries entries) {
    WORD_TAGS.forEach(tag -> entries.words(board.tag(tag)));
    board.commentary().forEach(comment -> entries.words(Prose.plain(comment)));
    board.calls().forEach(call -> add(call.remarks(), entries));
    board.play().cards().forEach(card -> add(card.remarks(), entries));
    add(board.outcome(), entries);
    List<TravellerLine> traveller = TravellerLine.of(board);
    for (TravellerLine line : traveller) {
      entries.words(line.names(Side.NORTH_SOUTH));
      entries.words(line.names(Side.EAST_WEST));
      add(line.outcome(), entries);
    }
    byte[] digest = Digest.write(board, traveller);
    entries.end("", digest, digest.length);
  }

  private static void add(Remarks remarks, Entries entries) {
    if (remarks != Remarks.NONE) {
      entries.words(remarks.note());
      remarks.comments().forEach(comment -> entries.words(Prose.plain(comment)));
    }
  }

  /** The table shows 4♠×, where a keyboard has 4S and 4SX. */
  private static void add(Outcome outcome, Entries entries) {
    Contract contract = outcome.contract();
    if (contract != null && !contract.isPassedOut()) {
      Call bid = Call.bid(contract.level(), contract.strain());
      entries.words(bid.toString());
      entries.words(bid.symbol());
      if (contract.doubling() != Doubling.UNDOUBLED) {
        entries.words(contract.toString());
      }
    }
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
