package org.kibitz.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.Options;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.SolverPool;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.GameKinds;

/** {@code kibitz solve}: the table and par of a deal given on the command line. */
final class SolveCommand implements Command {
  @Override
  public About about() {
    return new About(
        "solve",
        "DEAL [options]",
        "Print a deal's double-dummy table and par",
        "'N:K843.T542.J6.863 AQJ7.K.Q75.AT942 962.AJ7.KT82.J75 T5.Q9863.A943.KQ' --vul NS");
  }

  @Override
  public Options options(GameKinds kinds) {
    return new Options()
        .addOption(Arguments.valued("vul", "V", "None, NS, EW or All (default: None)"))
        .addOption(Arguments.valued("dealer", "S", "N, E, S or W (default: N)"))
        .addOption(Arguments.json());
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    Optional<Vulnerability> vulnerability = arguments.text("vul").map(SolveCommand::vulnerability);
    Optional<Seat> dealer = arguments.text("dealer").map(String::strip).map(SolveCommand::seat);
    Board board = board(String.join(" ", arguments.words()));
    Deal deal = board.deal().completed();
    if (!deal.isPlayable()) {
      throw new UsageException(Study.flaw(board));
    }
    TrickTable table;
    try (var pool = new SolverPool()) {
      table = pool.table(deal).join();
    }
    Vulnerability statedVulnerability = board.vulnerability();
    Seat statedDealer = board.dealer();
    Par par =
        deal.isComplete()
            ? Par.of(
                table,
                vulnerability.orElse(
                    statedVulnerability == null ? Vulnerability.NONE : statedVulnerability),
                dealer.orElse(statedDealer == null ? Seat.NORTH : statedDealer))
            : null;
    if (arguments.has("json")) {
      try (var line = new JsonLine(console)) {
        line.field("deal", deal);
        line.field("table", table);
        line.field("parScore", par == null ? null : par.score());
        line.field("parContracts", par == null ? null : par.contracts());
      }
    } else {
      print(table, par, console);
    }
  }

  private static Board board(String text) {
    if (text.isBlank()) {
      throw new UsageException("give a deal");
    }
    if (new File(text).exists()) {
      throw new UsageException("give the four hands; for a file, use show --double-dummy");
    }
    List<Board> boards;
    try {
      boards = Paste.read(text);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
    if (boards.size() > 1) {
      throw new UsageException("give one deal of four hands; for many deals, use annotate");
    }
    return boards.getFirst();
  }

  private static Vulnerability vulnerability(String text) {
    Vulnerability vulnerability = Vulnerability.parse(text);
    if (vulnerability == null) {
      throw new UsageException("--vul takes None, NS, EW or All, not '" + text + "'");
    }
    return vulnerability;
  }

  private static Seat seat(String text) {
    for (Seat seat : Seat.ALL) {
      if (text.equalsIgnoreCase(seat.title()) || text.equalsIgnoreCase("" + seat.letter())) {
        return seat;
      }
    }
    throw new UsageException("--dealer takes N, E, S or W, not '" + text + "'");
  }

  private static void print(TrickTable table, @Nullable Par par, Console console) {
    console.line(row("", Strain::symbol));
    for (Seat declarer : TrickTable.DECLARERS) {
      console.line(row(declarer.title(), strain -> "" + table.tricks(declarer, strain)));
    }
    if (par != null) {
      console.line("");
      console.line("Par " + par.text());
    }
  }

  private static String row(String heading, Function<Strain, String> cells) {
    var row = new StringBuilder("%-5s".formatted(heading));
    TrickTable.STRAINS.forEach(strain -> row.append("%4s".formatted(cells.apply(strain))));
    return row.toString();
  }
}
