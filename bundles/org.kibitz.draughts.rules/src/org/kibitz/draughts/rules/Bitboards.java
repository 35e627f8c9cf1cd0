package org.kibitz.draughts.rules;

import org.eclipse.jdt.annotation.Nullable;

/**
 * Answers for all of one side's pieces at once, on a board whose squares fit the bits of a long.
 * Most positions are plain: no king can capture, and no man can make a second jump. Their moves
 * need no search.
 */
final class Bitboards {
  /** What {@link #countPlainMoves} gives for a position that takes a search. */
  static final int NOT_PLAIN = -1;

  private final Cross manSteps;
  private final Cross manJumps;
  private final Cross kingJumps;
  private final ShortCaptures shortCaptures;
  private final boolean flying;

  /** Frisian's captures along ranks and files. */
  private final @Nullable Cross moreJumps;

  /** The far row, if a man that lands there may go on as a king. */
  private final long crownsInPassing;

  /** All squares if it matters to a man whether its victim is a king, else none. */
  private final long kingsMatter;

  /** For each square and direction, the squares that lie that way. */
  private final long[] rays = new long[Long.SIZE * Direction.COUNT];

  private final long farRow;
  private final long[] kingTargets = new long[Long.SIZE];
  private final long[] manTargets = new long[Long.SIZE];
  private final long[] manLandings = new long[Long.SIZE];

  Bitboards(Movement movement, Rules rules, int steps, int jumps, boolean[] crownsOn) {
    boolean straight = rules.has(Rule.RANKS_AND_FILES);
    manSteps = Cross.of(movement, straight, steps, 1);
    manJumps = Cross.of(movement, straight, jumps, 2);
    kingJumps = Cross.of(movement, straight, movement.kingJumps, 2);
    moreJumps =
        rules.has(Rule.CAPTURES_IN_EIGHT_DIRECTIONS) ? Cross.of(movement, true, jumps, 2) : null;
    shortCaptures = new ShortCaptures(manJumps, rules.priority());
    kingsMatter = rules.priority().weighsKings() ? -1 : 0;
    flying = movement.flying;
    long crowning = 0;
    for (int square : movement.squares) {
      crowning |= crownsOn[square] ? 1L << square : 0;
      manTargets[square] = movement.reach(square, steps, 1, 1);
      manLandings[square] = movement.reach(square, jumps, 2, 2);
      kingTargets[square] =
          movement.reach(square, movement.kingSteps, 1, flying ? Layout.LARGEST : 1);
      for (int way = 0; way < Direction.COUNT; way++) {
        rays[square * Direction.COUNT + way] = movement.reach(square, 1 << way, 1, Layout.LARGEST);
      }
    }
    farRow = crowning;
    crownsInPassing = rules.has(Rule.CROWNED_IN_PASSING) ? farRow : 0;
  }

  /** Every piece that has a capture, and perhaps a few that turn out not to. */
  long possibleCapturers(long own, long enemy, long kings) {
    long empty = ~(own | enemy);
    long capturers = own & ~kings & takeOffs(manJumps, enemy, empty);
    return (own & kings) == 0 ? capturers : capturers | capturingKings(own & kings, enemy, empty);
  }

  /** Whether all captures are single jumps of men, any of which may be chosen. */
  boolean hasOnlySingleJumps(long capturers, long own, long enemy, long kings) {
    long empty = ~(own | enemy);
    long landings = manJumps.landings(capturers, enemy, empty);
    Cross more = moreJumps;
    landings |= more == null ? 0 : more.landings(capturers, enemy, empty);
    // The way back is no second jump, since the man still stands where it would land.
    long goesOn = landings & (takeOffs(manJumps, enemy, empty) | crownsInPassing);
    return (goesOn | kings & (capturers | enemy & kingsMatter)) == 0;
  }

  /** The number of legal moves if the side has no king and its captures are short. */
  int countPlainMoves(long own, long enemy, long kings) {
    long empty = ~(own | enemy);
    long capturers = own & takeOffs(manJumps, enemy, empty);
    if ((own & kings) != 0) {
      return NOT_PLAIN;
    }
    if (capturers == 0) {
      return manSteps.countSteps(own, empty);
    }
    Cross more = moreJumps;
    if (!hasOnlySingleJumps(capturers, own, enemy, kings)) {
      boolean simpleRules = more == null && (crownsInPassing | kings & kingsMatter) == 0;
      return simpleRules ? shortCaptures.count(capturers, enemy, empty) : NOT_PLAIN;
    }
    return manJumps.countJumps(own, enemy, empty)
        + (more == null ? 0 : more.countJumps(own, enemy, empty));
  }

  /** The directions in which a man on a square has an enemy with an empty square behind it. */
  int jumpDirections(int square, long enemy, long empty) {
    Cross more = moreJumps;
    return manJumps.directions(square, enemy, empty)
        | (more == null ? 0 : more.directions(square, enemy, empty));
  }

  /** Whether a king has an open line to a square that is empty. */
  boolean kingReaches(int from, int to, long occupied) {
    long between = (1L << Math.max(from, to)) - (2L << Math.min(from, to));
    long line = kingTargets[from] & kingTargets[to];
    return (kingTargets[from] >>> to & 1) != 0 && (line & between & occupied) == 0;
  }

  /** Whether a man is crowned on a square. */
  boolean crownsOn(int square) {
    return (farRow >>> square & 1) != 0;
  }

  /** The squares that a man can step to on an empty board. */
  long manTargets(int square) {
    return manTargets[square];
  }

  /** The squares on which a man's single jump can land. */
  long manLandings(int square) {
    return manLandings[square];
  }

  int countManSteps(long men, long empty) {
    return manSteps.countSteps(men, empty);
  }

  int listManSteps(long men, long empty, int[] into) {
    return manSteps.listSteps(men, empty, into);
  }

  private long capturingKings(long kings, long enemy, long empty) {
    if (!flying) {
      return kings & takeOffs(kingJumps, enemy, empty);
    }
    Cross more = moreJumps;
    long found = 0;
    for (long left = kings; left != 0; left &= left - 1) {
      int at = Long.numberOfTrailingZeros(left) * Direction.COUNT;
      long landings = kingJumps.flyingLandings(rays, at, enemy, empty);
      landings |= more == null ? 0 : more.flyingLandings(rays, at, enemy, empty);
      found |= landings == 0 ? 0 : Long.lowestOneBit(left);
    }
    return found;
  }

  private long takeOffs(Cross jumps, long enemy, long empty) {
    Cross more = moreJumps;
    long found = jumps.takeOffs(enemy, empty);
    return more == null ? found : found | more.takeOffs(enemy, empty);
  }
}
