package org.kibitz.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.read.Referee;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameReader;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Tally;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/**
 * Reads the deals of a PBN or LIN source. A deal that takes something from earlier ones is read by
 * going on from the bookmark before it, which a scan leaves, or else from the start of the file. So
 * a place from one reader's scan serves any reader of the same text.
 */
public final class BridgeReader implements GameReader {
  /** Far enough apart to cost little memory, near enough that reading on from one is instant. */
  private static final int BOOKMARK_SPACING_BYTES = 128 << 10;

  /** The contexts of places. */
  private static final int SELF_CONTAINED = 0;

  private static final int INHERITS = 1;

  private final Source source;
  private final BoardReader.Bookmark start;
  private final NavigableMap<Long, BoardReader.Bookmark> bookmarks = new ConcurrentSkipListMap<>();

  /** Just after the deal read last, so that reading deals in order passes over none twice. */
  private volatile BoardReader.Bookmark latest;

  BridgeReader(Source source, BoardReader.Bookmark start) {
    this.source = source;
    this.start = start;
    this.latest = start;
    bookmarks.put(0L, start);
  }

  @Override
  public void scan(RowWriter rows, Progress progress) throws IOException {
    try (InputStream in = source.scanStream(progress)) {
      BoardReader reader = start.resume(in, source::decode);
      DealColumns columns = new DealColumns(rows, reader);
      long marked = 0;
      while (reader.next()) {
        columns.fill();
        rows.add(reader.offset(), reader.inherits() ? INHERITS : SELF_CONTAINED);
        if (reader.offset() - marked >= BOOKMARK_SPACING_BYTES) {
          marked = reader.offset();
          BoardReader.Bookmark mark = reader.bookmark();
          if (mark != null) {
            bookmarks.put(mark.offset(), mark);
          }
        }
      }
    }
  }

  @Override
  public Game read(Place place) throws IOException {
    if (place.context() == INHERITS) {
      return new BridgeGame(read(bookmarkBefore(place), place), place.number());
    }
    // Counting the lines up to a far deal takes long, and only a fault needs them.
    Board board = read(start.movedTo(place.offset(), 1), place);
    if (!board.faults().isEmpty()) {
      board = read(start.movedTo(place.offset(), source.line(place.offset())), place);
    }
    return new BridgeGame(board, place.number());
  }

  private BoardReader.Bookmark bookmarkBefore(Place place) {
    BoardReader.Bookmark kept = bookmarks.floorEntry(place.offset()).getValue();
    BoardReader.Bookmark recent = latest;
    return recent.offset() > kept.offset() && recent.offset() <= place.offset() ? recent : kept;
  }

  private Board read(BoardReader.Bookmark from, Place place) throws IOException {
    try (InputStream in = source.stream(from.offset(), Progress.NONE)) {
      BoardReader reader = from.resume(in, source::decode);
      if (!advance(reader, place)) {
        throw new FileProblem(source.path(), "game " + place.number() + " is not there");
      }
      BoardReader.Bookmark after = place.context() == INHERITS ? reader.bookmark() : null;
      if (after != null) {
        latest = after;
      }
      return reader.board();
    }
  }

  private static boolean advance(BoardReader reader, Place place) throws IOException {
    while (reader.next()) {
      if (reader.offset() >= place.offset()) {
        return true;
      }
    }
    return false;
  }

  /** Hears of deals in turn. */
  public interface Visitor {
    /** Hears of the deal of this number, at which the reader stands and must be left. */
    void visit(int number, BoardReader deal) throws IOException;
  }

  /** Visits the deals from a place up to an offset. */
  public void visit(Place first, long end, Visitor visitor, Progress progress) throws IOException {
    BoardReader.Bookmark from = bookmarkBefore(first);
    try (InputStream in = source.stream(from.offset(), progress)) {
      BoardReader reader = from.resume(in, source::decode);
      int number = first.number();
      for (boolean more = advance(reader, first);
          more && reader.offset() < end;
          more = reader.next()) {
        visitor.visit(number++, reader);
      }
    }
  }

  @Override
  public Tally check(Place first, long end, Consumer<Problem> problems, Progress progress)
      throws IOException {
    var count = new Count(problems);
    visit(first, end, count, progress);
    return new Tally(
        count.games, count.cards, count.legal, Map.of("completeDeals", count.complete));
  }

  private static final class Count implements Visitor {
    private final Consumer<Problem> problems;
    private long games;
    private long cards;
    private long legal;
    private long complete;

    Count(Consumer<Problem> problems) {
      this.problems = problems;
    }

    @Override
    public void visit(int number, BoardReader deal) {
      Referee referee = deal.replay();
      games++;
      cards += referee.cardplay().cards();
      legal += referee.faults().isLegal() ? 1 : 0;
      complete += referee.hasCompleteDeal() ? 1 : 0;
      if (!referee.faults().isEmpty()) {
        for (Fault fault : referee.faults().list()) {
          problems.accept(BridgeGame.problem(fault, number));
        }
      }
    }
  }
}
