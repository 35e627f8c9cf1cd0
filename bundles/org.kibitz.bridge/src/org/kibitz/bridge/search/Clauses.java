package org.kibitz.bridge.search;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Wording;

/** Reads a query such as {@code N 15-17 balanced, auction 1NT P 3NT, lead S, made}. */
final class Clauses {
  /** Far longer than any query that means something. */
  private static final int MAX_CHARS = 2000;

  private static final int ANY_CALL = Integer.MIN_VALUE;
  private static final Pattern CONTRACT =
      Pattern.compile("([1-7])?(NT?|[SHDC])?(XX?)?(?:(?:^| )(?:BY )?(\\S+))?");
  private static final Pattern LEAD = Pattern.compile("([SHDC])? ?([2-9TJQKA])?");

  private Clauses() {}

  /** Throws an {@link IllegalArgumentException} that says what is expected, if it cannot. */
  static DealQuery parse(String text) {
    if (text.length() > MAX_CHARS) {
      throw new IllegalArgumentException("a query takes at most " + MAX_CHARS + " characters");
    }
    List<Predicate<Digest>> tests =
        Stream.of(Wording.typed(text).split("[,;]"))
            .map(clause -> clause.replaceAll("[\\s\\h:]+", " ").strip())
            .filter(clause -> !clause.isEmpty())
            .map(Clauses::clause)
            .toList();
    if (tests.isEmpty()) {
      throw new IllegalArgumentException(
          "say what to find, as in 'N 15-17 balanced, contract 3NT'");
    }
    return new DealQuery(tests);
  }

  private static Predicate<Digest> clause(String clause) {
    String word = clause.split(" ")[0];
    String rest = clause.substring(word.length()).strip();
    return switch (word) {
      case "AUCTION" -> auction(rest);
      case "CONTRACT" -> contract(rest);
      case "LEAD" -> lead(rest);
      case "RESULT" -> result(rest);
      case "MADE", "DOWN" -> result(clause);
      case "TRICKS" -> tricks(Range.parse(rest));
      default -> HandTerms.parse(Holder.named(word).orElseThrow(() -> unknown(word)), rest);
    };
  }

  private static IllegalArgumentException unknown(String word) {
    String holders =
        Stream.of(Holder.values()).map(one -> one.choice.value()).collect(Collectors.joining(", "));
    return new IllegalArgumentException(
        "'%s' cannot begin a clause; these can: auction, contract, lead, result, tricks, %s"
            .formatted(word, holders));
  }

  /** Passes before the opening bid count only if the query begins with one. */
  private static Predicate<Digest> auction(String text) {
    String[] words = text.split("[ -]+");
    int[] calls =
        Stream.of(words.length == 0 ? new String[] {text} : words)
            .mapToInt(Clauses::call)
            .toArray();
    int pass = Digest.code(Call.PASS);
    return deal -> {
      int at = 0;
      while (calls[0] != pass && deal.call(at) == pass) {
        at++;
      }
      for (int wanted : calls) {
        int made = deal.call(at++);
        if (made == Digest.UNKNOWN || made != wanted && wanted != ANY_CALL) {
          return false;
        }
      }
      return true;
    };
  }

  private static int call(String text) {
    Call call = Call.parse(text);
    if (call == null && !"*".equals(text)) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a call such as 1NT, P, X, or * for any");
    }
    return call == null ? ANY_CALL : Digest.code(call);
  }

  private static Predicate<Digest> contract(String text) {
    if (Contract.parse(text) instanceof Contract named && named.isPassedOut()) {
      return deal -> deal.contract() == Digest.code(Contract.PASSED_OUT);
    }
    Matcher parts = CONTRACT.matcher(text);
    if (text.isEmpty() || !parts.matches()) {
      throw notContract(text);
    }
    var passing = new BitSet();
    for (int code = 0; code < Digest.CONTRACTS; code++) {
      Contract contract = Digest.contract(code);
      passing.set(
          code,
          !contract.isPassedOut()
              && begins(Integer.toString(contract.level()), parts.group(1))
              && begins(contract.strain().letters(), parts.group(2))
              && begins(contract.doubling().letters(), parts.group(3)));
    }
    Predicate<Digest> bid =
        deal -> deal.contract() != Digest.UNKNOWN && passing.get(deal.contract());
    String by = parts.group(4);
    return by == null
        ? bid
        : bid.and(declaredBy(Holder.named(by).orElseThrow(() -> notContract(text))));
  }

  private static IllegalArgumentException notContract(String text) {
    return new IllegalArgumentException(
        "'" + text + "' is not a contract such as 3NT, 4SX, 6, H or 4S by NS");
  }

  private static boolean begins(String text, @Nullable String start) {
    return start == null || text.startsWith(start);
  }

  private static Predicate<Digest> declaredBy(Holder holder) {
    Holder.SeatTest declares =
        (deal, seat) ->
            deal.declarer() == seat
                || holder.isSide() && deal.declarer() == Holder.onwards(seat, 2);
    return deal -> holder.passes(deal, declares);
  }

  private static Predicate<Digest> lead(String text) {
    Matcher parts = LEAD.matcher(text.replace("10", "T"));
    if (text.isEmpty() || !parts.matches()) {
      throw new IllegalArgumentException("'" + text + "' is not a lead such as SA, S or A");
    }
    long cards =
        Cards.list(Cards.PACK).stream()
            .filter(card -> begins(String.valueOf(card.suit().letter()), parts.group(1)))
            .filter(card -> begins(String.valueOf(card.rankLetter()), parts.group(2)))
            .mapToLong(card -> 1L << card.index())
            .sum();
    return deal -> deal.lead() != Digest.UNKNOWN && (cards >>> deal.lead() & 1) != 0;
  }

  private static Predicate<Digest> result(String text) {
    if (!text.matches("MADE|DOWN|=|(?:[-+]|DOWN )\\d\\d?")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a result such as made, down, =, +1 or -2");
    }
    Range over =
        switch (text) {
          case "MADE" -> new Range(0, Deal.TRICKS);
          case "DOWN" -> new Range(-Deal.TRICKS, -1);
          case "=" -> new Range(0, 0);
          default -> exactly(Integer.parseInt(text.replace("DOWN ", "-")));
        };
    return deal -> deal.tricks() != Digest.UNKNOWN && over.has(deal.overtricks());
  }

  private static Range exactly(int number) {
    return new Range(number, number);
  }

  private static Predicate<Digest> tricks(Range range) {
    return deal -> range.has(deal.tricks());
  }
}
