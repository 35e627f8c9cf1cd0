package org.kibitz.bridge.review;

import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Table;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.rules.Side;
import org.kibitz.notation.GameList;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Folding;

/**
 * The games next to each other in a list that share an event and stage, gathered by deal. The
 * results of a deal come from its traveller, else from the games that record it.
 */
public final class Session {
  /** How far a session is followed either way from the game that it is opened at. */
  public static final int MAX_REACH = 1000;

  private final NavigableMap<Integer, Board> games;
  private final Map<Object, List<Integer>> rowsByDeal = new LinkedHashMap<>();
  private final Map<String, String> namesByNumber = new HashMap<>();
  private final Map<String, List<PairLine>> linesByPair = new LinkedHashMap<>();
  private final boolean cutShort;

  /** The session of these boards, by their rows. */
  public Session(NavigableMap<Integer, Board> games, boolean cutShort) {
    this.games = games;
    this.cutShort = cutShort;
    games.forEach((row, board) -> {
      rowsByDeal.computeIfAbsent(dealKey(row, board), _ -> new ArrayList<>()).add(row);
      readRanking(board);
    });
    boolean sharedNumbers = games.values().stream().anyMatch(Session::numbersBothWays);
    rowsByDeal
        .values()
        .forEach(rows -> addLines(games.get(rows.getFirst()), results(rows, sharedNumbers)));
  }

  /** Reads the session round a row. */
  public static Session around(GameList list, int row, Progress progress) throws IOException {
    NavigableMap<Integer, Board> games = new TreeMap<>();
    Board first = ((BridgeGame) list.read(row)).board();
    games.put(row, first);
    boolean cutShort = false;
    for (int way : new int[] {-1, 1}) {
      for (int at = row + way; at >= 0 && at < list.table().size(); at += way) {
        progress.checkCancelled();
        Board board = ((BridgeGame) list.read(at)).board();
        if (!agree(first, board, "Event", "Stage")) {
          break;
        }
        if (Math.abs(at - row) > MAX_REACH) {
          cutShort = true;
          break;
        }
        games.put(at, board);
      }
    }
    return new Session(games, cutShort);
  }

  /** Whether two boards name no different values. Many files name the event only once. */
  private static boolean agree(Board one, Board other, String... tags) {
    return Stream.of(tags)
        .allMatch(tag ->
            one.tag(tag).isEmpty()
                || other.tag(tag).isEmpty()
                || one.tag(tag).equals(other.tag(tag)));
  }

  private static Object dealKey(int row, Board board) {
    if (board.deal().isComplete()) {
      return Arrays.asList(board.deal(), board.vulnerability());
    }
    boolean numbered = !board.tag("Board").isEmpty() && board.findTag(TravellerLine.TAG) == null;
    return numbered ? board.tag("Board") : row;
  }

  /** Scoring programs name the pairs once, in the ranking. */
  private void readRanking(Board board) {
    Tag ranking = board.findTag("TotalScoreTable");
    if (ranking != null) {
      Table table = Table.of(ranking);
      for (List<String> row : table.rows()) {
        Map<String, String> cells = table.cells(row);
        String names = cells.getOrDefault("Names", "");
        namesByNumber.put(cells.getOrDefault("PairId", ""), names);
        namesByNumber.put(
            cells.getOrDefault("PairId", "") + cells.getOrDefault("Direction", "").replace("-", ""),
            names);
      }
    }
  }

  /** In a Mitchell movement there is a pair 1 in each direction. */
  private static boolean numbersBothWays(Board board) {
    List<TravellerLine> lines = TravellerLine.of(board);
    Set<String> northSouth =
        lines.stream().map(TravellerLine::northSouth).collect(Collectors.toSet());
    return lines.stream()
        .anyMatch(line -> !line.eastWest().isEmpty() && northSouth.contains(line.eastWest()));
  }

  private String pair(TravellerLine line, Side side, boolean sharedNumbers) {
    String number = line.pair(side);
    String way = sharedNumbers ? side.letters() : "";
    String names =
        line.names(side).isEmpty()
            ? namesByNumber.getOrDefault(number + way, "")
            : line.names(side);
    return number.isEmpty() ? "" : names.isEmpty() ? ("Pair " + number + " " + way).strip() : names;
  }

  private List<TableResult> results(List<Integer> rows, boolean sharedNumbers) {
    List<TableResult> results = new ArrayList<>();
    for (int row : rows) {
      for (TravellerLine line :
          results.isEmpty() ? TravellerLine.of(games.get(row)) : List.<TravellerLine>of()) {
        Integer score = line.score();
        if (score != null) {
          results.add(
              new TableResult(
                  row,
                  pair(line, Side.NORTH_SOUTH, sharedNumbers),
                  pair(line, Side.EAST_WEST, sharedNumbers),
                  line.outcome(),
                  score));
        }
      }
    }
    if (results.stream().allMatch(result -> result.northSouth().isEmpty())) {
      // A traveller without pairs holds the recorded tables' results too, which count once.
      List<TableResult> recorded = recorded(rows);
      for (TableResult own : recorded) {
        results.stream()
            .filter(result -> result.score() == own.score())
            .findFirst()
            .ifPresent(results::remove);
      }
      results.addAll(recorded);
    }
    return results;
  }

  private List<TableResult> recorded(List<Integer> rows) {
    List<TableResult> results = new ArrayList<>();
    for (int row : rows) {
      Board board = games.get(row);
      Integer score = board.score();
      if (score != null) {
        results.add(
            new TableResult(
                row,
                pair(board, Side.NORTH_SOUTH),
                pair(board, Side.EAST_WEST),
                board.outcome(),
                score));
      }
    }
    return results;
  }

  /** The name under which a board's own pair is listed. */
  public static String pair(Board board, Side side) {
    String pair = board.pair(side);
    boolean distinct = !pair.isEmpty() && !pair.equals(board.pair(side.opponents()));
    return distinct ? pair : (side.title() + " " + pair).strip();
  }

  private void addLines(Board board, List<TableResult> results) {
    for (Side side : Side.values()) {
      List<Integer> scores = results.stream().map(result -> side.signed(result.score())).toList();
      for (int table = 0; table < results.size(); table++) {
        TableResult result = results.get(table);
        if (!result.pair(side).isEmpty()) {
          var line = new PairLine(board, result, side, allBut(scores, table));
          linesByPair.computeIfAbsent(result.pair(side), _ -> new ArrayList<>()).add(line);
        }
      }
    }
  }

  /** The other tables' scores. It is a view, since copies would grow with the field's square. */
  public static List<Integer> allBut(List<Integer> scores, int own) {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return scores.get(index < own ? index : index + 1);
      }

      @Override
      public int size() {
        return scores.size() - 1;
      }
    };
  }

  /** Whether the row is one of the session's games. */
  public boolean contains(int row) {
    return games.containsKey(row);
  }

  /** Whether two of the session's rows record one deal. */
  public boolean sameDeal(int row, int other) {
    return dealKey(row, games.get(row)).equals(dealKey(other, games.get(other)));
  }

  /** Whether the session goes on beyond {@link #MAX_REACH}. */
  public boolean isCutShort() {
    return cutShort;
  }

  /** The pairs that have a result, by name. */
  public List<String> pairs() {
    return linesByPair.keySet().stream().sorted(Comparator.comparing(Folding::sortKey)).toList();
  }

  /** A pair's boards, in the order of the file. */
  public List<PairLine> boardsOf(String pair) {
    return linesByPair.getOrDefault(pair, List.of());
  }

  /** The boards that both rooms finished in the match that a game is part of; none if it is not. */
  public List<MatchLine> matchOf(Board game) {
    List<MatchLine> lines = new ArrayList<>();
    for (List<Integer> rows : rowsByDeal.values()) {
      List<TableResult> rooms =
          recorded(rows.stream().filter(row -> teams(game).equals(teams(games.get(row)))).toList());
      if (rooms.size() == 2) {
        Board first = games.get(rooms.getFirst().row());
        // Some programs name no room, and call whoever sits North–South the home team.
        boolean away = !first.tag("HomeTeam").equals(game.tag("HomeTeam"));
        int open =
            first.tag("Room").isEmpty() && away || "closed".equalsIgnoreCase(first.tag("Room"))
                ? 1
                : 0;
        lines.add(
            new MatchLine(games.get(rooms.get(open).row()), rooms.get(open), rooms.get(1 - open)));
      }
    }
    return lines;
  }

  private static Set<String> teams(Board board) {
    return new HashSet<>(List.of(board.tag("HomeTeam"), board.tag("VisitTeam")));
  }
}
