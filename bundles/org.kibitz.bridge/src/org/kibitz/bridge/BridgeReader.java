package org.kibitz.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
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
 * Reads the deals of a PBN or LIN source. A deal may take tags from any deal before it, so a scan
 * leaves bookmarks, and a deal is read by going on from the bookmark before it.
 */
final class BridgeReader implements GameReader {
  /** Far enough apart to cost little memory, near enough that reading on from one is instant. */
  private static final int BOOKMARK_SPACING_BYTES = 32 << 10;

  private final Source source;

  /** A place's context is an index into this. */
  private final List<BoardReader.Bookmark> bookmarks =
      Collections.synchronizedList(new ArrayList<>());

  /** Just after the deal read last, so that reading deals in order passes over none twice. */
  private volatile BoardReader.Bookmark latest;

  BridgeReader(Source source, BoardReader.Bookmark start) {
    this.source = source;
    this.latest = start;
    bookmarks.add(start);
  }

  @Override
  public void scan(RowWriter rows, Progress progress) throws IOException {
    try (InputStream in = open(0, progress)) {
      BoardReader reader = bookmarks.getFirst().resume(in, source::decode);
      DealColumns columns = new DealColumns(rows, reader);
      int context = 0;
      long marked = 0;
      while (reader.next()) {
        columns.fill();
        rows.add(reader.offset(), context);
        BoardReader.Bookmark mark =
            reader.offset() - marked < BOOKMARK_SPACING_BYTES ? null : reader.bookmark();
        if (mark != null) {
          context = keep(mark);
          marked = mark.offset();
        }
      }
    }
  }

  private int keep(BoardReader.Bookmark mark) {
    synchronized (bookmarks) {
      bookmarks.add(mark);
      return bookmarks.size() - 1;
    }
  }

  @Override
  public Game read(Place place) throws IOException {
    BoardReader.Bookmark kept = bookmarks.get(place.context());
    BoardReader.Bookmark recent = latest;
    BoardReader.Bookmark start =
        recent.offset() > kept.offset() && recent.offset() <= place.offset() ? recent : kept;
    try (InputStream in = open(start.offset(), Progress.NONE)) {
      BoardReader reader = start.resume(in, source::decode);
      if (!advance(reader, place)) {
        throw new FileProblem(source.path(), "game " + place.number() + " is not there");
      }
      Game game = new BridgeGame(reader.board(), place.number());
      BoardReader.Bookmark after = reader.bookmark();
      latest = after == null ? start : after;
      return game;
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

  @Override
  public Tally check(Place first, long end, Consumer<Problem> problems, Progress progress)
      throws IOException {
    BoardReader.Bookmark start = bookmarks.get(first.context());
    int games = 0;
    long cards = 0;
    long legal = 0;
    long complete = 0;
    try (InputStream in = open(start.offset(), progress)) {
      BoardReader reader = start.resume(in, source::decode);
      for (boolean more = advance(reader, first);
          more && reader.offset() < end;
          more = reader.next()) {
        Referee referee = reader.replay();
        cards += referee.cardplay().cards();
        legal += referee.faults().isLegal() ? 1 : 0;
        complete += referee.hasCompleteDeal() ? 1 : 0;
        if (!referee.faults().isEmpty()) {
          for (Fault fault : referee.faults().list()) {
            problems.accept(BridgeGame.problem(fault, first.number() + games));
          }
        }
        games++;
      }
    }
    return new Tally(games, cards, legal, Map.of("completeDeals", complete));
  }

  private InputStream open(long offset, Progress progress) throws IOException {
    return new WindowStream(source.window(offset, progress));
  }
}
