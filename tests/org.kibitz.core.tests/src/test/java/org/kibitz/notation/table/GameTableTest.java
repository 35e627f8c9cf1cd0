package org.kibitz.notation.table;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Filters and orders give what the plain way would. */
class GameTableTest {
  private static final Column NAME = Column.text("name", "Name", 10);
  private static final Column RATING = Column.number("rating", "Rating", 4);

  private static GameTable table(List<String> names, List<Integer> ratings) {
    var table = new GameTable(List.of(NAME, RATING));
    var rows = new RowWriter(table);
    for (int row = 0; row < names.size(); row++) {
      rows.text(0, names.get(row));
      rows.number(1, ratings.get(row));
      rows.add((long) row << 28, row % 3);
    }
    return table;
  }

  private static List<String> sorted(GameTable table, int column, boolean descending) {
    int[] rows =
        new RowOrder(table, column)
            .sort(IntStream.range(0, table.size()).toArray(), table.size(), descending);
    return IntStream.of(rows).mapToObj(row -> table.text(row, column)).toList();
  }

  @Test
  void namesSortWithoutCaseOrAccentsAndNumbersByValue() {
    GameTable table =
        table(List.of("round 10", "", "Édith", "Round 9", "eva", "Dag"), Collections.nCopies(6, 0));
    assertEquals(
        List.of("Dag", "Édith", "eva", "Round 9", "round 10", ""), sorted(table, 0, false));
    assertEquals(List.of("round 10", "Round 9", "eva", "Édith", "Dag", ""), sorted(table, 0, true));
  }

  @Test
  void aPlayerIsFoundByAnyWordsWithoutAccents() {
    GameTable table = table(List.of("Søren Müller", "Muller, S.", "Soren Berg"), List.of(0, 0, 0));
    var filter = new RowFilter(table, Map.of(Filter.player(NAME), "MULLER soren"));
    assertArrayEquals(new int[] {0}, IntStream.range(0, 3).filter(filter).toArray());
  }

  @Property(tries = 30, seed = "1")
  void cellsPlacesOrdersAndFiltersAreRight(@ForAll long seed) {
    var random = new Random(seed);
    int size = 1 + random.nextInt(3000);
    int highest = 2 << random.nextInt(29);
    List<String> names = random.ints(size, 0, 900).mapToObj(n -> "n".repeat(n % 20) + n).toList();
    List<Integer> ratings = random.ints(size, -1, highest).boxed().toList();
    GameTable table = table(names, ratings);
    var filter = new RowFilter(table, Map.of(Filter.minRating(RATING), "" + highest / 2));
    for (int row = 0; row < size; row++) {
      assertEquals(names.get(row), table.text(row, 0));
      assertEquals(new Place(row + 1, (long) row << 28, row % 3), table.place(row));
      assertEquals(ratings.get(row) >= highest / 2, filter.test(row));
    }
    var descending = ratings.stream().sorted(Comparator.reverseOrder());
    assertEquals(descending.map(n -> n < 0 ? "" : "" + n).toList(), sorted(table, 1, true));
  }
}
