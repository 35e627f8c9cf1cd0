package org.kibitz.bridge.solver.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.testing.Corpus;

/** One board of a DDS list file, with DDS's answers. */
record DdsBoard(Map<String, String> lines) {
  private static final int LINES = 7;

  static List<DdsBoard> read(String name) throws IOException {
    List<String> text = Files.readAllLines(Corpus.outside("solver/" + name));
    List<DdsBoard> boards = new ArrayList<>();
    for (int first = 1; first + LINES <= text.size(); first += LINES) {
      Map<String, String> lines = new HashMap<>();
      for (String line : text.subList(first, first + LINES)) {
        String[] parts = line.trim().split(" ", 2);
        lines.put(parts[0], parts[1]);
      }
      boards.add(new DdsBoard(lines));
    }
    return boards;
  }

  private List<Integer> numbers(String key) {
    return Stream.of(lines.get(key).split("\"")[0].trim().split(" +"))
        .map(Integer::valueOf)
        .toList();
  }

  private List<String> quoted(String key) {
    return Pattern.compile("\"([^\"]*)\"")
        .matcher(lines.get(key))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  Deal deal() {
    return Deal.parse(quoted("PBN").getFirst());
  }

  Seat dealer() {
    return Seat.of(numbers("PBN").get(0));
  }

  Vulnerability vulnerability() {
    return Vulnerability.parse(List.of("None", "All", "NS", "EW").get(numbers("PBN").get(1)));
  }

  Position start() {
    Strain strain = Strain.ofLetter("SHDCN".charAt(numbers("PBN").get(2)));
    return Position.start(deal(), strain, Seat.of(numbers("PBN").get(3)));
  }

  TrickTable table() {
    List<Integer> cells = numbers("TABLE");
    return TrickTable.of((seat, strain) ->
        cells.get(4 * "SHDCN".indexOf(strain.letters().charAt(0)) + seat.ordinal()));
  }

  int parScore() {
    return Integer.parseInt(quoted("PAR2").getFirst());
  }

  /** DDS's {@code 4S*-EW-1} and {@code 3N-N} as {@code EW 4SX-1} and {@code N 3N=}. */
  Set<String> parContracts() {
    return quoted("PAR2").stream()
        .skip(1)
        .map(text -> text.replace('*', 'X').replaceAll("^(\\w+)-([NSEW]+)", "$2 $1"))
        .map(text -> text.matches(".*[+-]\\d") ? text : text + "=")
        .collect(Collectors.toSet());
  }

  /** The defenders' tricks after each opening lead. */
  Map<Card, Integer> leads() {
    List<Integer> fut = numbers("FUT");
    int count = fut.getFirst();
    Map<Card, Integer> leads = new HashMap<>();
    for (int i = 1; i <= count; i++) {
      int ranks = 1 << fut.get(count + i) | fut.get(2 * count + i);
      for (int rank = Card.TWO; rank <= Card.ACE; rank++) {
        if ((ranks >> rank & 1) != 0) {
          leads.put(Card.of(Suit.of(fut.get(i)), rank), fut.get(3 * count + i));
        }
      }
    }
    return leads;
  }

  List<Card> play() {
    return Pattern.compile("..")
        .matcher(quoted("PLAY").getFirst())
        .results()
        .map(match -> Card.parse(match.group()))
        .toList();
  }

  /** Stops at 49 values. */
  List<Integer> trace() {
    List<Integer> numbers = numbers("TRACE");
    return numbers.subList(1, numbers.size());
  }
}
