package org.kibitz.web;

import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.CardValue;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.solver.analysis.Role;
import org.kibitz.bridge.solver.analysis.Verdict;
import org.kibitz.bridge.study.Findings;

/** Describes what the solver finds, in the shapes that the JavaScript API documents. */
final class Results {
  private Results() {}

  static Js table(TrickTable table, @Nullable Par par) {
    return new Js()
        .with("table", table)
        .with("tricks", Js.bySeat(seat -> row(table, seat)))
        .with("par", par == null ? null : par(par));
  }

  private static Js row(TrickTable table, Seat declarer) {
    var row = new Js();
    for (Strain strain : TrickTable.STRAINS) {
      row.with(strain.letters(), table.tricks(declarer, strain));
    }
    return row;
  }

  static Js par(Par par) {
    return new Js()
        .with("score", par.score())
        .with("contracts", par.contracts())
        .with("text", par.text());
  }

  static Js trace(Board board, PlayTrace trace) {
    return new Js()
        .with("declarer", trace.declarer())
        .with("trace", trace.tricks())
        .with("summary", Findings.summary(board, trace))
        .with("cards", Js.each(trace.verdicts(), Results::verdict))
        .with("lost", Js.bySeat(seat -> lost(trace, seat)));
  }

  private static Js verdict(Verdict verdict) {
    return new Js()
        .with("trick", verdict.trick())
        .with("seat", verdict.seat())
        .with("card", verdict.card())
        .with("cost", verdict.cost())
        .with("mistake", verdict.cost() == 0 ? null : Findings.mistake(verdict));
  }

  private static Js lost(PlayTrace trace, Seat seat) {
    var lost = new Js();
    for (Role role : Role.ALL) {
      lost.with(role.name().toLowerCase(Locale.ROOT), trace.lost(seat, role));
    }
    return lost;
  }

  static Js values(List<CardValue> values) {
    var byCard = new Js();
    for (CardValue value : values) {
      byCard.with(
          value.card().toString(),
          new Js().with("tricks", value.tricks()).with("cost", value.cost()));
    }
    return byCard;
  }
}
