package org.kibitz.bridge.search;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.notation.Step;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Query;

/** Fields for two hands or sides and for the table, which add up to a query of {@link Clauses}. */
final class HandForm implements Form {
  private final List<Hand> hands =
      List.of(new Hand("first", Holder.SOUTH), new Hand("second", Holder.NORTH));

  /** Each is named after the word that begins its clause. */
  private final List<Field> table =
      List.of(
          Field.text("auction", "Auction", "1NT P 2C", 1),
          Field.text("contract", "Contract", "4S by N", 1),
          Field.text("lead", "Lead", "HK", 1),
          Field.text("result", "Result", "made", 1));

  /** The fields of one clause on a hand. */
  private static final class Hand {
    final Field holder;
    final Field points;
    final Field shape;
    final Field fit;
    final Map<Suit, Field> lengths = new EnumMap<>(Suit.class);

    Hand(String id, Holder usual) {
      var choices = Stream.concat(Stream.of(usual), Stream.of(Holder.values())).distinct();
      holder = Field.choice(id, "Hand", choices.map(one -> one.choice).toList(), 1);
      points = Field.text(id + "Points", "Points", "15-17", 1);
      shape = Field.text(id + "Shape", "Shape", "4432", 1);
      fit = Field.text(id + "Fit", "Fit", "8+", 1);
      Suit.ALL.forEach(suit ->
          lengths.put(suit, Field.text(id + suit.letter(), suit.symbol() + " length", "", 1)));
    }

    Stream<Field> fields() {
      return Stream.concat(Stream.of(holder, points, shape, fit), lengths.values().stream());
    }

    String clause(Map<String, String> values) {
      var terms = new StringBuilder();
      terms.append(term("", points, "hcp", values)).append(term("", shape, "", values));
      lengths.forEach((suit, field) -> terms.append(term("", field, "" + suit.letter(), values)));
      terms.append(term("fit ", fit, "", values));
      return terms.isEmpty() ? "" : holder.in(values) + terms;
    }
  }

  private static String term(String before, Field field, String after, Map<String, String> values) {
    String text = field.in(values).replace(',', ' ').replaceAll(" *([-+=]) *", "$1");
    return text.isEmpty() ? "" : " " + before + text + after;
  }

  @Override
  public String title() {
    return "Hands";
  }

  @Override
  public List<Field> fields() {
    return Stream.concat(hands.stream().flatMap(Hand::fields), table.stream()).toList();
  }

  @Override
  public Query<?> query(Map<String, String> values, @Nullable Step shown) {
    var clauses = new ArrayList<String>();
    hands.forEach(hand -> clauses.add(hand.clause(values)));
    table.forEach(field -> clauses.add(term(field.id() + " ", field, "", values)));
    if (clauses.stream().allMatch(String::isEmpty)) {
      throw new IllegalArgumentException("fill in any of the fields; a blank one matches all");
    }
    return Clauses.parse(String.join(",", clauses));
  }
}
