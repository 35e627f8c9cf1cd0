package org.kibitz.search;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameList;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.RowWriter;

/** Chooses the hits to list, and makes their tables. */
final class Listing {
  private final List<Shelf.Part> parts;

  /** The listed hits in their order, and the part of each. */
  private final long[] hits;

  private final int[] partsOfHits;

  private Listing(List<Shelf.Part> parts, long[][] found, int limit) {
    this.parts = parts;
    hits = new long[(int) Math.min(count(found), limit)];
    partsOfHits = new int[hits.length];
  }

  /** How many {@link Hit}s the parts have. */
  static long count(long[][] found) {
    return Stream.of(found).mapToLong(ofPart -> ofPart.length).sum();
  }

  /** The first hits, in the order of their files. */
  static Listing first(List<Shelf.Part> parts, long[][] found, int limit) {
    var listing = new Listing(parts, found, limit);
    for (int part = 0, placed = 0; placed < listing.hits.length; part++) {
      int taken = Math.min(found[part].length, listing.hits.length - placed);
      System.arraycopy(found[part], 0, listing.hits, placed, taken);
      Arrays.fill(listing.partsOfHits, placed, placed + taken, part);
      placed += taken;
    }
    return listing;
  }

  /** The hits of the highest ranks; of equal ones, the first. */
  static Listing best(List<Shelf.Part> parts, long[][] found, int limit) {
    record Kept(int part, long hit) {}
    var worstFirst =
        new PriorityQueue<Kept>(
            Comparator.comparingInt((Kept kept) -> Hit.rank(kept.hit()))
                .thenComparingInt(kept -> -kept.part())
                .thenComparingInt(kept -> -Hit.game(kept.hit())));
    int toBeat = limit == 0 ? Query.MAX_RANK : -1;
    for (int part = 0; part < found.length; part++) {
      for (long hit : found[part]) {
        if (Hit.rank(hit) > toBeat) {
          worstFirst.add(new Kept(part, hit));
          if (worstFirst.size() > limit) {
            worstFirst.remove();
            toBeat = Hit.rank(worstFirst.element().hit());
          }
        }
      }
    }
    var listing = new Listing(parts, found, limit);
    for (int place = worstFirst.size() - 1; place >= 0; place--) {
      Kept kept = worstFirst.remove();
      listing.hits[place] = kept.hit();
      listing.partsOfHits[place] = kept.part();
    }
    return listing;
  }

  /** A table for each kind that has a listed hit. */
  List<Hits> lists(GameKinds kinds, Progress progress) throws IOException {
    var lists = new ArrayList<Hits>();
    for (GameKind kind : kinds.all()) {
      int[] places =
          IntStream.range(0, hits.length).filter(at -> part(at).origin().kind() == kind).toArray();
      if (places.length > 0) {
        lists.add(list(kinds, kind, places, progress));
      }
    }
    return lists;
  }

  private Hits list(GameKinds kinds, GameKind kind, int[] places, Progress progress)
      throws IOException {
    List<Column> columns = kind.columns();
    var table = new GameTable(Stream.concat(columns.stream(), Stream.of(GameList.FILE)).toList());
    var rows = new RowWriter(table);
    Origin[] origins = new Origin[places.length];
    int[] numbers = new int[places.length];
    int[] plies = new int[places.length];
    for (int row = 0; row < places.length; ) {
      progress.checkCancelled();
      Shelf.Part part = part(places[row]);
      var cells = new Cells(part.words(), columns);
      byte[] name = part.origin().path().toString().getBytes(StandardCharsets.UTF_8);
      for (; row < places.length && part(places[row]) == part; row++) {
        long hit = hits[places[row]];
        rows.text(columns.size(), name, 0, name.length);
        cells.copy(Hit.game(hit), rows);
        origins[row] = part.origin();
        numbers[row] = part.words().head().first() + Hit.game(hit);
        plies[row] = Hit.ply(hit);
      }
    }
    return new Hits(kinds, kind, table, origins, numbers, plies);
  }

  private Shelf.Part part(int place) {
    return parts.get(partsOfHits[place]);
  }
}
