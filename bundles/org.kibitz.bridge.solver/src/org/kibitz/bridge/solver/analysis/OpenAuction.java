package org.kibitz.bridge.solver.analysis;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Doubling;
import org.kibitz.bridge.rules.Scoring;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.TrickTable;

/**
 * The auction as a game of perfect information, solved from 7NT downwards. Whoever makes the last
 * bid declares, and is doubled if the contract fails. Bids are numbered from 0 for 1♣, and all
 * scores are North–South's.
 */
final class OpenAuction {
  private static final int STRAINS = Strain.ALL.size();
  private static final int BIDS = Call.MAX_LEVEL * STRAINS;
  private static final int SEATS = Seat.ALL.size();

  private final TrickTable table;

  /** By bid and seat, the score if that seat plays that bid. */
  private final int[][] scores = new int[BIDS][SEATS];

  OpenAuction(TrickTable table, Vulnerability vulnerability) {
    this.table = table;
    for (Strain strain : Strain.ALL) {
      for (Seat seat : Seat.ALL) {
        int tricks = table.tricks(seat, strain);
        for (int bid = strain.ordinal(); bid < BIDS; bid += STRAINS) {
          scores[bid][seat.ordinal()] =
              Scoring.northSouthScore(contract(bid, tricks), seat, vulnerability, tricks);
        }
      }
    }
  }

  private static Contract contract(int bid, int tricks) {
    int level = bid / STRAINS + 1;
    Doubling doubling = tricks < Contract.BOOK + level ? Doubling.DOUBLED : Doubling.UNDOUBLED;
    return new Contract(level, Strain.ALL.get(bid % STRAINS), doubling);
  }

  Par par(Seat dealer) {
    // For each seat, the best outcome of bidding at or above the bid that the loop has reached.
    int[] byBidding = new int[SEATS];
    for (Seat seat : Seat.ALL) {
      byBidding[seat.ordinal()] = seat.side().signed(-Integer.MAX_VALUE);
    }
    for (int bid = BIDS - 1; bid >= 0; bid--) {
      int[] higher = byBidding.clone();
      for (Seat seat : Seat.ALL) {
        int outcome = round(seat.next(), SEATS - 1, higher, scores[bid][seat.ordinal()]);
        byBidding[seat.ordinal()] = better(seat, outcome, higher[seat.ordinal()]);
      }
    }
    int score = round(dealer, SEATS, byBidding, 0);
    return new Par(score, contracts(score));
  }

  /** The outcome when some players in turn may bid or pass. */
  private static int round(Seat first, int turns, int[] byBidding, int ifAllPass) {
    int outcome = ifAllPass;
    for (int turn = turns - 1; turn >= 0; turn--) {
      Seat seat = first.plus(turn);
      outcome = better(seat, outcome, byBidding[seat.ordinal()]);
    }
    return outcome;
  }

  private static int better(Seat seat, int one, int other) {
    return seat.side() == Side.NORTH_SOUTH ? Math.max(one, other) : Math.min(one, other);
  }

  private List<ParContract> contracts(int score) {
    List<ParContract> contracts = new ArrayList<>();
    boolean[] listed = new boolean[STRAINS];
    for (int bid = 0; bid < BIDS; bid++) {
      Strain strain = Strain.ALL.get(bid % STRAINS);
      for (Seat seat : Seat.ALL) {
        if (scores[bid][seat.ordinal()] == score && !listed[strain.ordinal()] && holds(bid, seat)) {
          listed[strain.ordinal()] = true;
          int tricks = table.tricks(seat, strain);
          boolean eitherSeat = table.tricks(seat.partner(), strain) == tricks;
          contracts.add(new ParContract(contract(bid, tricks), seat, eitherSeat, tricks));
        }
      }
    }
    return List.copyOf(contracts);
  }

  /** Whether no higher contract would suit the opponents better. */
  private boolean holds(int bid, Seat declarer) {
    int score = scores[bid][declarer.ordinal()];
    for (int higher = bid + 1; higher < BIDS; higher++) {
      for (Seat opponent : List.of(declarer.plus(1), declarer.plus(-1))) {
        if (better(opponent, score, scores[higher][opponent.ordinal()]) != score) {
          return false;
        }
      }
    }
    return true;
  }
}
