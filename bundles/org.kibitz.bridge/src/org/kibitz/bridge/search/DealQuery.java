package org.kibitz.bridge.search;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.index.Summary;

/** Finds the deals that pass some tests at one table at least, and sums up those tables. */
record DealQuery(List<Predicate<Digest>> tests) implements Query<DealQuery.Counter> {
  private static final List<Summary.Share> SHARES =
      List.of(
          new Summary.Share("Made", Ink.CARD_GOOD, Ink.CARD),
          new Summary.Share("Down", Ink.CARD_RED, Ink.CARD));

  /** Sifts deals, and counts the tables of the hits by contract. */
  final class Counter implements Query.Sifter {
    private final Digest deal = new Digest();
    private final Tables[] byContract =
        Stream.generate(Tables::new).limit(Digest.CONTRACTS).toArray(Tables[]::new);

    @Override
    public int sift(byte[] digest, int from, int to) {
      int ply = MISS;
      deal.open(digest, from, to);
      do {
        if (passes()) {
          ply = 0;
          if (deal.contract() != Digest.UNKNOWN) {
            byContract[deal.contract()].add(deal);
          }
        }
      } while (deal.nextTable());
      return ply;
    }

    private boolean passes() {
      for (int i = 0; i < tests.size(); i++) {
        if (!tests.get(i).test(deal)) {
          return false;
        }
      }
      return true;
    }
  }

  /** How some tables fared. Those without a result count only as played. */
  private static final class Tables {
    int played;
    int made;
    int down;
    long tricks;

    void add(Digest deal) {
      played++;
      if (deal.tricks() != Digest.UNKNOWN) {
        tricks += deal.tricks();
        made += deal.overtricks() >= 0 ? 1 : 0;
        down += deal.overtricks() < 0 ? 1 : 0;
      }
    }

    Tables add(Tables more) {
      played += more.played;
      made += more.made;
      down += more.down;
      tricks += more.tricks;
      return this;
    }

    Summary.Row row(String name) {
      String mean =
          made + down == 0
              ? ""
              : String.format(Locale.ROOT, "%.1f", (double) tricks / (made + down));
      return new Summary.Row(
          List.of(name, Integer.toString(played), mean), List.of(made, down), null);
    }
  }

  @Override
  public Optional<Counter> sifter(String rules) {
    return Optional.of(new Counter());
  }

  @Override
  public Summary summary(List<Counter> counters) {
    var all = new Tables();
    var sums = new LinkedHashMap<String, Tables>();
    for (Counter counter : counters) {
      for (int code = 0; code < Digest.CONTRACTS; code++) {
        all.add(counter.byContract[code]);
        sums.merge(
            Digest.contract(code).symbol(),
            new Tables().add(counter.byContract[code]),
            Tables::add);
      }
    }
    List<Summary.Row> rows =
        sums.entrySet().stream()
            .filter(sum -> sum.getValue().played > 0)
            .sorted(Comparator.comparing(sum -> -sum.getValue().played))
            .map(sum -> sum.getValue().row(sum.getKey()))
            .toList();
    Summary.Row total = all.row("");
    String caption =
        String.format(
            Locale.ROOT,
            "Made %,d of %,d (%s); mean tricks %s",
            all.made,
            all.made + all.down,
            total.percent(0),
            total.cells().getLast());
    return new Summary(
        all.made + all.down == 0 ? "" : caption,
        List.of("Contract", "Played", "Tricks"),
        SHARES,
        rows);
  }
}
