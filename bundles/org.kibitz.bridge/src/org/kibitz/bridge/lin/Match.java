package org.kibitz.bridge.lin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.kibitz.bridge.board.Tricks;

/**
 * What a board takes from the header of its match and the boards before it.
 *
 * @param header the fields of {@code vg}
 * @param results the fields of {@code rs}, two a board
 * @param open the players of the open room, or of the only table
 */
record Match(List<String> header, List<String> results, List<String> open, List<String> closed) {
  static final Match NONE = new Match(List.of(), List.of(), List.of(), List.of());

  static final int SCORING = 2;
  static final int FIRST_BOARD = 3;

  static final int HEADER_FIELDS = 9;

  /** The results of 500 boards. A scan remembers many headers, so each must be small. */
  private static final int MAX_FIELDS = 1000;

  /** The PBN tag for each field of the header that one holds. */
  static final List<String> TAGS =
      List.of(
          "Event", "Stage", "", "", "", "HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver");

  /** PBN's word for each scoring letter. */
  static final Map<String, String> SCORINGS = Map.of("I", "IMP", "P", "MP", "B", "BAM");

  /** The fields of a value, up to {@link #MAX_FIELDS}. */
  static List<String> fields(String value) {
    List<String> fields = new ArrayList<>();
    int from = 0;
    for (int comma = value.indexOf(','); comma >= 0; comma = value.indexOf(',', from)) {
      fields.add(value.substring(from, comma).trim());
      from = comma + 1;
      if (fields.size() == MAX_FIELDS) {
        return fields;
      }
    }
    fields.add(value.substring(from).trim());
    return fields;
  }

  static String field(List<String> fields, int index) {
    return index >= 0 && index < fields.size() ? fields.get(index) : "";
  }

  /** A new match. Commas in the event's name make more fields than the header has. */
  static Match of(String value) {
    List<String> header = fields(value);
    int spare = header.size() - HEADER_FIELDS;
    if (spare > 0
        && header.get(SCORING + spare).length() == 1
        && header.get(SCORING).length() != 1) {
      List<String> event = header.subList(0, spare + 1);
      String name = String.join(", ", event);
      event.clear();
      header.add(0, name);
    }
    return new Match(header, List.of(), List.of(), List.of());
  }

  Match withResults(String value) {
    return new Match(header, fields(value), open, closed);
  }

  /** Eight names seat both rooms, four the room at hand, and none changes nothing. */
  Match withPlayers(String value, boolean closedRoom) {
    List<String> names = fields(value);
    int seats = Keys.SEATS.size();
    if (String.join("", names).isEmpty() && names.size() > seats) {
      return this;
    }
    if (names.size() >= 2 * seats) {
      return new Match(header, results, names.subList(0, seats), names.subList(seats, 2 * seats));
    }
    return new Match(header, results, closedRoom ? open : names, closedRoom ? names : closed);
  }

  List<String> players(boolean closedRoom) {
    return closedRoom ? closed : open;
  }

  /** The header's result for a board, or empty. */
  String result(int board, boolean closedRoom) {
    int first = Tricks.number(field(header, FIRST_BOARD));
    return first < 0 || board < first
        ? ""
        : field(results, 2 * (board - first) + (closedRoom ? 1 : 0));
  }
}
