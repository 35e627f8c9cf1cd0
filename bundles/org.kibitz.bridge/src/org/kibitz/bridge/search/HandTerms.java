package org.kibitz.bridge.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Suit;

/** Reads what a clause says of a hand or a side: its points, suit lengths, shape and fit. */
final class HandTerms {
  private static final int SUITS = Suit.ALL.size();
  private static final int ALL_POINTS = 40;
  private static final String RANGE = "(" + Range.SYNTAX + ")";
  private static final String SUIT = "(SPADES?|HEARTS?|DIAMONDS?|CLUBS?|[SHDC])";
  private static final String END = "(?: |$)";

  private static final Pattern FIT = Pattern.compile("FIT " + RANGE + "(?: ?" + SUIT + ")?" + END);
  private static final Pattern LENGTH = Pattern.compile(RANGE + " ?" + SUIT + END);
  private static final Pattern POINTS = Pattern.compile(RANGE + "(?: ?(?:HCP|POINTS?))?" + END);
  private static final Pattern SHAPE =
      Pattern.compile("(\\d{4}|\\d\\d?(?:-\\d\\d?){3}|\\d\\d?(?:=\\d\\d?){3})" + END);
  private static final Pattern BALANCE = Pattern.compile("(UN)?BAL(?:ANCED)?" + END);

  private static final Set<List<Integer>> BALANCED =
      Set.of(List.of(2, 3, 3, 5), List.of(2, 3, 4, 4), List.of(3, 3, 3, 4));

  private final Holder holder;
  private final List<Holder.SeatTest> tests = new ArrayList<>();

  private HandTerms(Holder holder) {
    this.holder = holder;
  }

  /** Reads terms in upper case, parted by single spaces. */
  static Predicate<Digest> parse(Holder holder, String text) {
    if (text.isEmpty()) {
      String name = holder.choice.value();
      throw new IllegalArgumentException(
          "say what " + name + " holds, as in '" + name + " 15-17 5+S'");
    }
    var terms = new HandTerms(holder);
    for (String rest = text; !rest.isEmpty(); ) {
      rest = rest.substring(terms.read(rest));
    }
    Holder.SeatTest[] all = terms.tests.toArray(Holder.SeatTest[]::new);
    Holder.SeatTest together =
        (deal, seat) -> {
          boolean passes = isKnown(deal, seat, holder.isSide());
          for (int i = 0; passes && i < all.length; i++) {
            passes = all[i].passes(deal, seat);
          }
          return passes;
        };
    return deal -> holder.passes(deal, together);
  }

  /** Reads the first term of a text, and returns where it ends. */
  private int read(String text) {
    Matcher term = FIT.matcher(text);
    if (term.lookingAt()) {
      lengthTest(Range.parse(term.group(1)), term.group(2), true);
    } else if (term.usePattern(SHAPE).lookingAt()) {
      shapeTest(shape(term.group(1)));
    } else if (term.usePattern(BALANCE).lookingAt()) {
      boolean wanted = term.group(1) == null;
      shapeTest(lengths -> BALANCED.contains(sorted(lengths)) == wanted);
    } else if (term.usePattern(LENGTH).lookingAt()) {
      lengthTest(Range.parse(term.group(1)), term.group(2), holder.isSide());
    } else if (term.usePattern(POINTS).lookingAt()) {
      pointsTest(Range.parse(term.group(1)));
    } else {
      throw new IllegalArgumentException(
          "'%s' is none of points (15-17), a length (5+S), a shape (4432, balanced) and a fit (fit 8+)"
              .formatted(text.split(" ")[0]));
    }
    return term.end();
  }

  private void pointsTest(Range range) {
    if (range.least() > ALL_POINTS) {
      throw new IllegalArgumentException("the pack has only " + ALL_POINTS + " points");
    }
    boolean side = holder.isSide();
    tests.add(
        (deal, seat) -> range.has(deal.points(seat) + (side ? deal.points(partner(seat)) : 0)));
  }

  /** Tests one suit, or the longest if none is named, in one hand or with partner's. */
  private void lengthTest(Range range, @Nullable String name, boolean both) {
    if (range.least() > Deal.TRICKS) {
      throw new IllegalArgumentException("a suit has only " + Deal.TRICKS + " cards");
    }
    Suit suit = name == null ? null : Suit.ofLetter(name.charAt(0));
    int first = suit == null ? 0 : suit.ordinal();
    int last = suit == null ? SUITS - 1 : first;
    tests.add((deal, seat) -> {
      int lengths = deal.lengths(seat) + (both ? deal.lengths(partner(seat)) : 0);
      int longest = 0;
      for (int one = first; one <= last; one++) {
        longest = Math.max(longest, Digest.length(lengths, one));
      }
      return range.has(longest) && isKnown(deal, seat, both);
    });
  }

  /** Judges each of the few hundred shapes once. */
  private void shapeTest(Predicate<List<Integer>> shape) {
    if (holder.isSide()) {
      throw new IllegalArgumentException("a shape belongs to one seat, not to a side");
    }
    var passing = new BitSet();
    for (int packed = 0; packed <= Character.MAX_VALUE; packed++) {
      int cards = 0;
      for (int suit = 0; suit < SUITS; suit++) {
        cards += Digest.length(packed, suit);
      }
      if (cards == Deal.TRICKS) {
        int lengths = packed;
        passing.set(
            packed,
            shape.test(Suit.ALL.stream().map(s -> Digest.length(lengths, s.ordinal())).toList()));
      }
    }
    tests.add((deal, seat) -> passing.get(deal.lengths(seat)));
  }

  /** As bridge writers have it, 5=4=3=1 is in the order of the suits, and 5-4-3-1 in any. */
  private static Predicate<List<Integer>> shape(String text) {
    List<Integer> wanted =
        Stream.of(text.split(text.length() == SUITS ? "" : "[-=]")).map(Integer::valueOf).toList();
    if (wanted.stream().mapToInt(length -> length).sum() != Deal.TRICKS) {
      throw new IllegalArgumentException("the shape " + text + " does not have thirteen cards");
    }
    return text.contains("=") ? wanted::equals : lengths -> sorted(lengths).equals(sorted(wanted));
  }

  private static List<Integer> sorted(List<Integer> lengths) {
    return lengths.stream().sorted().toList();
  }

  private static boolean isKnown(Digest deal, int seat, boolean withPartner) {
    return deal.points(seat) != Digest.UNKNOWN
        && (!withPartner || deal.points(partner(seat)) != Digest.UNKNOWN);
  }

  private static int partner(int seat) {
    return Holder.onwards(seat, 2);
  }
}
