package org.kibitz.presentation;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;

/**
 * How the user wants a table narrowed and ordered.
 *
 * @param typed the text given to each filter
 * @param sortedBy the column that orders the rows; {@link TableModel#NUMBER} keeps the list's order
 */
public record Criteria(Map<Filter, String> typed, Column sortedBy, boolean descending) {
  /** Every row, in the list's order. */
  public static final Criteria ALL = new Criteria(Map.of(), TableModel.NUMBER, false);

  /** With one filter's text replaced; blank text drops the filter. */
  public Criteria filtered(Filter filter, String text) {
    var all = new LinkedHashMap<>(typed);
    all.remove(filter);
    if (!text.isBlank()) {
      all.put(filter, text);
    }
    return new Criteria(all, sortedBy, descending);
  }

  /** With a further test by a filter, beside any that it makes already. */
  public Criteria also(Filter filter, String text) {
    String id = typed.containsKey(filter) ? filter.id() + typed.size() : filter.id();
    return filtered(
        new Filter(
            id,
            filter.label(),
            filter.choices(),
            filter.columns(),
            filter.needsAll(),
            filter.test()),
        text);
  }

  /** In the same order, without filters. */
  public Criteria unfiltered() {
    return new Criteria(Map.of(), sortedBy, descending);
  }

  /** Sorted by a column, or reversed if it is sorted by that one already. */
  public Criteria sorted(Column column) {
    return new Criteria(typed, column, column.equals(sortedBy) && !descending);
  }

  /** The columns that a scan must fill for these criteria. */
  public Set<Column> columnsUsed() {
    var used = new HashSet<Column>(List.of(sortedBy));
    typed.keySet().forEach(filter -> used.addAll(filter.columns()));
    return used;
  }
}
