package org.kibitz.draughts.replay;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.kibitz.draughts.rules.Variant;

/**
 * The variants that a game's tags allow, likeliest first. Its moves choose among them.
 *
 * @param basis where they come from
 * @param complaint what is wrong with the GameType tag, or empty
 */
record Candidates(List<Variant> numeric, List<Variant> algebraic, Basis basis, String complaint) {
  private static final String WHITE_FIRST = ",W,8,8,A0,0";

  /** What a Variant tag may hold. A longer name comes before one that it contains. */
  private static final List<String> NAMES =
      List.of(
          "antidraughts 98",
          "breakthrough 96",
          "frysk 97",
          "frisian 40",
          "pool 23",
          "english 21",
          "american 21",
          "italian 22",
          "spanish 24",
          "russian 25",
          "brazilian 26",
          "canadian 27",
          "portuguese 28",
          "czech 29",
          "turkish 30",
          "thai 31",
          "spantsiretti 41",
          "international 20");

  /** Variants that play alike are left out: Portuguese, and lidraughts' own. */
  private static final class Untagged {
    static final List<Variant> NUMERIC = variants("20 21 22 25 26 23 24 29 40 27 31 41 30");

    /** A position within 32 squares is taken for English, unless the moves say otherwise. */
    static final List<Variant> FROM_POSITION = variants("21 20 22 25 26 23 24 29 40 27 31 41 30");

    static final List<Variant> ALGEBRAIC =
        variants("25 26 29 21" + WHITE_FIRST + " 23" + WHITE_FIRST + " 30 41 21 23 22 24 20 40 27");

    private static List<Variant> variants(String tags) {
      return Stream.of(tags.split(" ")).map(Variant::parse).toList();
    }
  }

  /** For rules that the user names. */
  static Candidates chosen(String gameType) {
    return of(List.of(Variant.parse(gameType)), Basis.CHOSEN, "");
  }

  /** For a GameType and a Variant tag, either of which may be empty. */
  static Candidates tagged(String gameType, String variantName) {
    List<Variant> said = new ArrayList<>();
    String complaint = "";
    try {
      if (!gameType.isEmpty() && !gameType.equals("?")) {
        said.add(named(gameType).orElseGet(() -> Variant.parse(gameType)));
      }
    } catch (IllegalArgumentException e) {
      complaint = "the GameType tag was passed over: " + e.getMessage();
    }
    // PlayStrategy's numbers clash with the standard's, and its names do not.
    named(variantName)
        .filter(variant -> said.isEmpty() || said.getFirst().type() != variant.type())
        .ifPresent(said::addFirst);
    return of(said, said.isEmpty() ? Basis.INFERRED : Basis.TAGGED, complaint);
  }

  /** The variants to try for a game. */
  List<Variant> of(boolean isAlgebraic, boolean hasPosition) {
    if (basis != Basis.INFERRED) {
      return isAlgebraic ? algebraic : numeric;
    }
    if (isAlgebraic) {
      return Untagged.ALGEBRAIC;
    }
    return hasPosition ? Untagged.FROM_POSITION : Untagged.NUMERIC;
  }

  private static Candidates of(List<Variant> said, Basis basis, String complaint) {
    Set<Variant> numeric = new LinkedHashSet<>(said);
    // PlayOK names a corner that its moves do not use.
    said.forEach(variant -> numeric.add(variant.withUsualCorner()));
    Set<Variant> algebraic = new LinkedHashSet<>(numeric);
    for (Variant variant : said) {
      // A numbered 8×8 game that is written with letters often has White start, with a1 dark.
      if (variant.grid().count() == 32 && variant == Variant.of(variant.type())) {
        algebraic.add(Variant.parse(variant.tag() + WHITE_FIRST));
      }
    }
    return new Candidates(List.copyOf(numeric), List.copyOf(algebraic), basis, complaint);
  }

  private static Optional<Variant> named(String text) {
    String name = text.toLowerCase(Locale.ROOT);
    for (int i = 0; i < NAMES.size() && !name.isEmpty(); i++) {
      String[] entry = NAMES.get(i).split(" ");
      if (name.contains(entry[0])) {
        return Optional.of(Variant.parse(entry[1]));
      }
    }
    return Optional.empty();
  }
}
