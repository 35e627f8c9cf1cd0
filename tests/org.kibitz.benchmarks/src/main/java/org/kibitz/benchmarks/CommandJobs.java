package org.kibitz.benchmarks;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.kibitz.bridge.rules.Deal;

/** Whole runs of the start script. Each usual size is such that ten times it takes seconds. */
final class CommandJobs {
  /** For perft, each tenfold size stands for one ply more than this. */
  private static final int LEAST_DEPTH = 5;

  private CommandJobs() {}

  static List<Job> all() {
    return List.of(
        Job.onFile(Format.PDN, 100_000, CommandJobs::everything),
        Job.onFile(Format.PBN, 100_000, CommandJobs::everything),
        Job.onFile(Format.SHORT_PDN, 1_000_000, (input, home) -> read(input, home).figures()),
        Job.onFile(Format.SHORT_PBN, 1_000_000, (input, home) -> read(input, home).figures()),
        Job.onFolder(Format.PDN, CommandJobs::collection),
        Job.onFolder(Format.PBN, CommandJobs::collection),
        timing(Format.LIN, 10_000, "list @", "check @", "export @ --to pbn"),
        timing(Format.PBN, 10_000, "export @ --to pbn", "export @ --to lin"),
        timing(Format.PDN, 10_000, "export @ --to pdn"),
        timing(Format.PDN, 1000, "export @ --to html"),
        timing(Format.PBN, 30, "export @ --to html", "annotate -i @", "analyze @"),
        Job.counting("deals, each in a run of its own", 1, 2, CommandJobs::solve),
        new Job(
            "plies from the start",
            1,
            10_000,
            size -> Integer.toString(depth(size)),
            CommandJobs::perft));
  }

  /** The one job that takes minutes. */
  static Job longest() {
    return Job.onFile(
        Format.SHORT_PDN,
        1_000_000,
        (input, home) -> SearchJobs.findWords(new Commands(input, home)).figures());
  }

  private static Job timing(Format format, int usual, String... lines) {
    return Job.onFile(
        format, usual, (input, home) -> new Commands(input, home).time(lines).figures());
  }

  private static Commands read(Input input, Home home) throws InterruptedException {
    return new Commands(input, home)
        .baseline()
        .time("list @ --count")
        .timeAs("`list --player`", "list @ --player " + RandomGames.LAST_PLAYER)
        .timeAs("`show`, the last game", "show @ --game " + input.games())
        .expect("`check`", "check @ --json", "\"legalGames\":" + input.games());
  }

  private static Map<String, Figure> everything(Input input, Home home)
      throws IOException, InterruptedException {
    Commands commands =
        read(input, home).time("list @ --sort date", "list @ --csv", "list @ --json");
    SearchJobs.findMore(SearchJobs.findWords(commands), input);
    var figures = new LinkedHashMap<>(commands.figures());
    figures.putAll(SearchJobs.warm(input, home));
    return figures;
  }

  private static Map<String, Figure> collection(Input input, Home home)
      throws InterruptedException {
    String export = "export @ --to " + input.format().ending();
    Commands commands = new Commands(input, home).time("list @ --sort date", "check @", export);
    return SearchJobs.findMore(SearchJobs.findWords(commands), input).figures();
  }

  private static Map<String, Figure> solve(int deals, Home home)
      throws IOException, InterruptedException {
    var random = new Random(1);
    var total = new Figure(0, 0);
    for (int deal = 0; deal < deals; deal++) {
      Figure run = Stopwatch.once(home.kibitz("solve", Deal.shuffled(random)));
      total =
          new Figure(total.seconds() + run.seconds(), Math.max(total.megabytes(), run.megabytes()));
    }
    return Map.of("`solve`", total);
  }

  private static int depth(int size) {
    return LEAST_DEPTH + (int) Math.log10(size);
  }

  private static Map<String, Figure> perft(int size, Home home)
      throws IOException, InterruptedException {
    Figure figure = Stopwatch.best(home.kibitz("perft", "--depth", depth(size)));
    return Map.of("`perft`; a ply has six times the paths", figure);
  }
}
