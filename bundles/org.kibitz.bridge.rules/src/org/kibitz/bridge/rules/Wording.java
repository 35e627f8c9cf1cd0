package org.kibitz.bridge.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;

/** How contracts, results and scores read in every front end. */
public final class Wording {
  private Wording() {}

  /** {@code 3NT S}, {@code 2♠× E}, {@code Pass}; without the seat if it is not known. */
  public static String contract(Contract contract, @Nullable Seat declarer) {
    return declarer == null || contract.isPassedOut()
        ? contract.symbol()
        : contract.symbol() + " " + declarer.letter();
  }

  /** {@code 3NT N +1}, {@code 4♥ S =}, {@code 2♠× E −2} or {@code Pass}, from declarer's tricks. */
  public static String result(Contract contract, @Nullable Seat declarer, int tricks) {
    if (contract.isPassedOut()) {
      return contract.symbol();
    }
    return contract(contract, declarer) + " " + margin(tricks - contract.target());
  }

  /** The tricks over or under a contract: {@code =}, {@code +1} or {@code −2}. */
  public static String margin(int tricks) {
    return tricks == 0 ? "=" : signed(tricks);
  }

  /** {@code +420}, {@code −50} or {@code 0}. */
  public static String signed(int number) {
    return (number > 0 ? "+" : number < 0 ? "−" : "") + Math.abs(number);
  }

  /** One suit of a hand from the top, or a dash for a void. */
  public static String holding(long hand, Suit suit) {
    return Cards.length(hand, suit) == 0 ? "–" : Cards.ranks(hand, suit);
  }

  /** A hand on one line: {@code ♠AQT4 ♥K92 ♦– ♣J87543}. */
  public static String hand(long hand) {
    List<String> suits = new ArrayList<>();
    for (Suit suit : Suit.ALL) {
      suits.add(suit.symbol() + holding(hand, suit));
    }
    return String.join(" ", suits);
  }

  /** Text as a plain keyboard gives it, in capitals: {@code 4♠× −1} becomes {@code 4SX -1}. */
  public static String typed(String text) {
    StringBuilder typed = new StringBuilder(text.length());
    for (char letter : text.toUpperCase(Locale.ROOT).toCharArray()) {
      Suit suit = Suit.ofLetter(letter);
      switch (letter) {
        case '×' -> typed.append('X');
        case '−', '–', '—' -> typed.append('-');
        case '\u00A0' -> typed.append(' ');
        case '\uFE0E', '\uFE0F' -> {
          // Phones put one of these after a suit, to choose its look.
        }
        default -> typed.append(suit == null ? letter : suit.letter());
      }
    }
    return typed.toString();
  }
}
