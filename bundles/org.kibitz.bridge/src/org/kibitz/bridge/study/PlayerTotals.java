package org.kibitz.bridge.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.solver.analysis.Role;
import org.kibitz.bridge.solver.analysis.Verdict;

/**
 * Adds up the tricks that each player lost over many boards, for one thread. Names that differ only
 * in case are one player, and a seat's title stands in for a missing name.
 */
public final class PlayerTotals {
  private final Map<String, Player> players = new HashMap<>();

  /** One player's totals so far. */
  public static final class Player {
    private final String name;
    private final int[] boards = new int[Role.ALL.size()];
    private final int[] lost = new int[Role.ALL.size()];

    private Player(String name) {
      this.name = name;
    }

    /** As it was first written. */
    public String name() {
      return name;
    }

    /** The boards on which the player chose a card in this role. */
    public int boards(Role role) {
      return boards[role.ordinal()];
    }

    /** The tricks given away in this role. */
    public int lost(Role role) {
      return lost[role.ordinal()];
    }

    /** The tricks given away in all. */
    public int lost() {
      return lost(Role.LEAD) + lost(Role.DECLARER) + lost(Role.DEFENCE);
    }
  }

  /** The name under which a seat's cards are counted. */
  public static String name(Board board, Seat seat) {
    String name = board.player(seat);
    return name.isEmpty() ? seat.title() : name;
  }

  /** Counts one board's play. */
  public void add(Board board, PlayTrace trace) {
    boolean[][] counted = new boolean[Seat.ALL.size()][Role.ALL.size()];
    for (Verdict verdict : trace.verdicts()) {
      String name = name(board, verdict.player());
      Player player = players.computeIfAbsent(name.toLowerCase(Locale.ROOT), _ -> new Player(name));
      int role = verdict.role().ordinal();
      player.lost[role] += verdict.cost();
      player.boards[role] += counted[verdict.player().ordinal()][role] ? 0 : 1;
      counted[verdict.player().ordinal()][role] = true;
    }
  }

  /** Everyone who chose a card: those who lost most first, then by name. */
  public List<Player> players() {
    List<Player> sorted = new ArrayList<>(players.values());
    sorted.sort(Comparator.<Player>comparingInt(one -> -one.lost()).thenComparing(Player::name));
    return sorted;
  }
}
