package org.kibitz.bridge.search;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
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
import org.kibitz.notation.index.Digests;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Place;

/** Indexes each deal's hands, auction and outcome, and offers the search in them. */
public final class BridgeIndexer implements Indexer {
  private static final String HAND = "hand";
  private static final List<String> WORD_TAGS = List.of("Site", "Stage", "HomeTeam", "VisitTeam");

  @Override
  public int version() {
    return 1;
  }

  @Override
  public void readWords(GameFile file, Place first, long end, Consumer<String> texts)
      throws IOException {
    read(file, first, end, board -> texts.accept(words(board)));
  }

  @Override
  public void readDigests(GameFile file, Place first, long end, Digests digests)
      throws IOException {
    read(
        file,
        first,
        end,
        board -> {
          byte[] digest = Digest.write(board, TravellerLine.of(board));
          digests.add("", digest, digest.length);
        });
  }

  private static void read(GameFile file, Place first, long end, Consumer<Board> boards)
      throws IOException {
    ((BridgeReader) file.reader())
        .visit(first, end, (number, deal) -> boards.accept(deal.board()), Progress.NONE);
  }

  private static String words(Board board) {
    var text = new StringJoiner(" ");
    WORD_TAGS.forEach(tag -> text.add(board.tag(tag)));
    board.commentary().forEach(comment -> text.add(Prose.plain(comment)));
    board.calls().forEach(call -> add(call.remarks(), text));
    board.play().cards().forEach(card -> add(card.remarks(), text));
    add(board.outcome(), text);
    for (TravellerLine line : TravellerLine.of(board)) {
      text.add(line.names(Side.NORTH_SOUTH)).add(line.names(Side.EAST_WEST));
      add(line.outcome(), text);
      text.add(line.outcome().resultText());
    }
    return text.toString();
  }

  private static void add(Remarks remarks, StringJoiner text) {
    if (remarks != Remarks.NONE) {
      text.add(remarks.note());
      remarks.comments().forEach(comment -> text.add(Prose.plain(comment)));
    }
  }

  /** The table shows 4♠×, where a keyboard has 4S and 4SX. */
  private static void add(Outcome outcome, StringJoiner text) {
    Contract contract = outcome.contract();
    if (contract != null && !contract.isPassedOut()) {
      text.add(Call.bid(contract.level(), contract.strain()).toString());
      if (contract.doubling() != Doubling.UNDOUBLED) {
        text.add(contract.toString());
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
