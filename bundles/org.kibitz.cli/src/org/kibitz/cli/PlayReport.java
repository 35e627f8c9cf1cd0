package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.solver.analysis.Role;
import org.kibitz.bridge.solver.analysis.Verdict;
import org.kibitz.bridge.study.Findings;
import org.kibitz.bridge.study.PlayerTotals;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.diagram.TextWidth;

/** Prints what {@code analyze} finds, deal by deal and then player by player. */
final class PlayReport {
  private static final int MAX_NAME_WIDTH = 40;

  private final Console console;
  private final boolean json;
  private final boolean totalsOnly;
  private final boolean namesFiles;
  private final PlayerTotals totals = new PlayerTotals();
  private final Map<String, Integer> leftOut = new TreeMap<>();
  private boolean analysedAny;

  PlayReport(Arguments arguments, Console console, boolean namesFiles) {
    this.console = console;
    this.json = arguments.has("json");
    this.totalsOnly = arguments.has("totals");
    this.namesFiles = namesFiles;
  }

  boolean showsDeals() {
    return !totalsOnly;
  }

  /** Counts a deal that cannot be analysed. */
  void leaveOut(String reason) {
    leftOut.merge(reason, 1, Integer::sum);
  }

  void add(Path file, int number, Board board, Review review) {
    analysedAny = true;
    totals.add(board, review.trace());
    String shortfall = Study.shortfall(board);
    if (!shortfall.isEmpty()) {
      console.message(file + ": game " + number + ": " + shortfall);
    }
    if (totalsOnly) {
      return;
    }
    if (!json) {
      print((namesFiles ? file + ", game " : "Game ") + number, board, review);
      return;
    }
    try (var line = new JsonLine(console)) {
      line.field("file", file.toString());
      line.field("game", number);
      line.field("contract", board.outcome().contractTag());
      line.field("declarer", review.trace().declarer().letter());
      line.field("trace", review.trace().tricks());
      var leads = new LinkedHashMap<Card, Integer>();
      review.leads().forEach(lead -> leads.put(lead.card(), lead.tricks()));
      line.field("leads", leads);
      line.field("cards", review.trace().verdicts().stream().map(PlayReport::fields).toList());
    } catch (IOException e) {
      throw new Console.OutputFailure(e);
    }
  }

  private static Map<String, Object> fields(Verdict verdict) {
    var fields = new LinkedHashMap<String, Object>();
    fields.put("trick", verdict.trick());
    fields.put("seat", verdict.seat().letter());
    fields.put("card", verdict.card());
    fields.put("cost", verdict.cost());
    if (verdict.cost() > 0) {
      fields.put("lostBy", verdict.player().letter());
      fields.put("mistake", verdict.mistake());
    }
    return fields;
  }

  private void print(String heading, Board board, Review review) {
    String result = board.outcome().resultText();
    String declarer = board.player(review.trace().declarer());
    console.line(
        heading
            + ": "
            + (result.isEmpty() ? board.outcome().contractText() : result)
            + (declarer.isEmpty() ? "" : " by " + declarer)
            + (board.tag("Board").isEmpty() ? "" : ", board " + board.tag("Board")));
    console.line("  " + Findings.summary(board, review.trace()));
    console.line("  Best leads: " + Findings.freeCards(review.leads()));
    List<Verdict> mistakes = review.trace().mistakes();
    for (int i = 0; i < mistakes.size(); i++) {
      String better = Findings.freeCards(review.alternatives().get(i));
      console.line("  " + Findings.mistake(mistakes.get(i)) + "; better: " + better);
    }
    console.line("");
  }

  void finish() throws IOException {
    List<PlayerTotals.Player> players = totals.players();
    if (!json && !players.isEmpty()) {
      printTotals(players);
    } else if (totalsOnly) {
      for (PlayerTotals.Player player : players) {
        console.json(fields(player));
      }
    }
    console.flush();
    if (!analysedAny && leftOut.isEmpty() && console.status() == 0) {
      console.message("kibitz: no deal passes the filters");
    }
    leftOut.forEach((reason, count) ->
        console.message(count + (count == 1 ? " deal" : " deals") + " left out: " + reason));
  }

  private static Map<String, Object> fields(PlayerTotals.Player player) {
    var fields = new LinkedHashMap<String, Object>();
    fields.put("player", player.name());
    fields.put("lost", player.lost());
    for (Role role : Role.ALL) {
      var figures = new TreeMap<>(Map.of("lost", player.lost(role), "boards", player.boards(role)));
      fields.put(role.name().toLowerCase(Locale.ROOT), figures);
    }
    return fields;
  }

  private void printTotals(List<PlayerTotals.Player> players) {
    String heading = "Tricks lost";
    int longest = players.stream().mapToInt(player -> TextWidth.of(player.name())).max().orElse(0);
    int width = Math.clamp(longest, heading.length(), MAX_NAME_WIDTH);
    String format = "%s%s%s%8s";
    console.line(
        format.formatted(heading, TextWidth.padding(heading, width), cells(Role::title), "Total"));
    for (PlayerTotals.Player player : players) {
      String cells =
          cells(role ->
              player.boards(role) == 0 ? "–" : player.lost(role) + " in " + player.boards(role));
      console.line(
          format.formatted(
              player.name(), TextWidth.padding(player.name(), width), cells, player.lost()));
    }
  }

  private static String cells(Function<Role, String> text) {
    return Role.ALL.stream().map(text).map("%14s"::formatted).collect(Collectors.joining());
  }
}
