package org.kibitz.bridge.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;

/** Alpha-beta over every legal card, sharing nothing with the solver but the rules of play. */
public final class PlainSearch {
  private final Map<Question, Boolean> answers = new HashMap<>();

  private record Question(Deal deal, Strain strain, Seat leader, int need) {}

  /** The tricks that a side ends with. */
  public int tricks(Position position, Side side) {
    int total = position.northSouthTricks() + position.eastWestTricks() + position.tricksLeft();
    int northSouth = position.northSouthTricks();
    while (northSouthReach(position, northSouth + 1)) {
      northSouth++;
    }
    return side == Side.NORTH_SOUTH ? northSouth : total - northSouth;
  }

  /** Whether a side can take this many of the tricks that are left. */
  public boolean canTake(Position position, Side side, int need) {
    return side == Side.NORTH_SOUTH
        ? northSouthReach(position, position.northSouthTricks() + need)
        : !northSouthReach(
            position, position.northSouthTricks() + position.tricksLeft() - need + 1);
  }

  private boolean northSouthReach(Position position, int target) {
    int need = target - position.northSouthTricks();
    if (need <= 0 || need > position.tricksLeft()) {
      return need <= 0;
    }
    if (!position.trick().isEmpty()) {
      return tryEveryCard(position, target);
    }
    var question = new Question(position.deal(), position.strain(), position.leader(), need);
    Boolean answer = answers.get(question);
    if (answer == null) {
      answer = tryEveryCard(position, target);
      answers.put(question, answer);
    }
    return answer;
  }

  private boolean tryEveryCard(Position position, int target) {
    boolean wanted = position.turn().side() == Side.NORTH_SOUTH;
    for (long rest = position.legalCards(); rest != 0; rest &= rest - 1) {
      Card card = Card.ofIndex(Long.numberOfTrailingZeros(rest));
      if (northSouthReach(position.play(card), target) == wanted) {
        return wanted;
      }
    }
    return !wanted;
  }

  /** A random ending with a random strain and leader. Some have only two or three suits. */
  public static Position ending(Random random, int tricks) {
    long suits = Cards.PACK >>> 16 * Math.max(0, random.nextInt(6) - 3);
    List<Card> pack = new ArrayList<>(Cards.list(suits));
    Collections.shuffle(pack, random);
    long[] hands = new long[4];
    for (int i = 0; i < 4 * tricks; i++) {
      hands[i % 4] |= pack.get(i).bit();
    }
    return Position.start(
        Deal.of(hands), Strain.ALL.get(random.nextInt(5)), Seat.of(random.nextInt(4)));
  }
}
