package org.kibitz.bridge.solver.search;

/**
 * Carries a {@link Proof} over to a position of the same shape in which the failing side has lower
 * cards.
 */
final class Demotion {
  private final Owners owners;

  // The position that was proved, from each suit's lowest mark up.
  private long marks;
  private long northEast;
  private long northSouth;
  private boolean northSouthFail;

  Demotion(Owners owners) {
    this.owners = owners;
  }

  /**
   * The proof's marks as they lie in the present position, or {@link Proof#NONE}.
   *
   * @param live the cards of the present position, whose ranks the other sets borrow
   * @param northEast with {@code northSouth}, the owners in the position that was proved
   */
  long carry(long live, long marks, long northEast, long northSouth, boolean northSouthFail) {
    this.marks = marks;
    this.northEast = northEast;
    this.northSouth = northSouth;
    this.northSouthFail = northSouthFail;
    long known = Suits.fromLowest(marks) & live;
    long failing = known & (northSouthFail ? northSouth : ~northSouth);
    long loose = unmarked(failing & northEast) | unmarked(failing & ~northEast);
    long differing = (northEast ^ owners.northEast | northSouth ^ owners.northSouth) & known;
    long carried = marks;
    while (differing != 0) {
      long top = Suits.highest(differing);
      long below = Suits.of(top) & top + top - 1;
      long moved = (top & loose) == 0 ? Proof.NONE : align(known & below, loose, live & below);
      if (moved == Proof.NONE) {
        return moved;
      }
      carried = carried & ~below | moved;
      differing &= ~below;
    }
    return carried;
  }

  private long unmarked(long hand) {
    return hand & ~Suits.fromLowest(hand & marks);
  }

  /**
   * Walks down one suit in both positions. The cards that are not loose must come in the same
   * order, and neither failing hand may have more cards above them than it had.
   */
  private long align(long proved, long loose, long present) {
    long failingNow = northSouthFail ? owners.northSouth : ~owners.northSouth;
    long moved = 0;
    long passed = 0;
    long rest = present;
    for (long fixed = proved & ~loose; fixed != 0; ) {
      long card = Suits.highest(fixed);
      long sameOwner =
          ((card & northEast) != 0 ? owners.northEast : ~owners.northEast)
              & ((card & northSouth) != 0 ? owners.northSouth : ~owners.northSouth);
      long match = Suits.highest(rest & sameOwner);
      passed |= rest & -match ^ match;
      long allowed = proved & loose & -card;
      if ((passed & ~failingNow) != 0
          || Long.bitCount(passed & owners.northEast) > Long.bitCount(allowed & northEast)
          || Long.bitCount(passed & ~owners.northEast) > Long.bitCount(allowed & ~northEast)) {
        return Proof.NONE;
      }
      moved |= (card & marks) != 0 ? match : 0;
      rest &= match - 1;
      fixed ^= card;
    }
    return moved;
  }
}
