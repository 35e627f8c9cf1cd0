package org.kibitz.bridge.solver;

import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Strain;

/** A rough count of tricks from points and trumps, for the search to start from. */
final class FirstGuess {
  private FirstGuess() {}

  static int northSouthTricks(Deal deal, Strain strain) {
    long ours = deal.north() | deal.south();
    long theirs = deal.east() | deal.west();
    int morePoints = Cards.points(ours) - Cards.points(theirs);
    int moreTrumps =
        Cards.count(ours & strain.trumpCards()) - Cards.count(theirs & strain.trumpCards());
    return (10 * deal.tricks() + 4 * morePoints + 10 * moreTrumps + 10) / 20;
  }
}
