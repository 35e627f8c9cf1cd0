package org.kibitz.bridge.solver.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.Solver;

/**
 * Writes {@link LeadWeights} anew. It solves random deals, samples the positions that the search
 * meets, measures each of their leads, and fits the weights to the results.
 */
public final class LeadTrainer {
  private static final Path SOURCE =
      Path.of(
          "bundles/org.kibitz.bridge.solver/src/org/kibitz/bridge/solver/search/LeadWeights.java");

  private static final String HEAD =
      """
      package org.kibitz.bridge.solver.search;

      /** A character for each weight of {@link LeadFeatures}. LeadTrainer writes this file. */
      final class LeadWeights {
        private LeadWeights() {}

        static final String TEXT =
            \"""
      """;

  private static final int LINE_LENGTH = 90;

  /** Keeps one hard deal from outweighing the rest. */
  private static final int MAX_SAMPLES_PER_DEAL = 250;

  /** Shorter endings are nearly always in the table already. */
  private static final int MIN_TRICKS = 4;

  private static final long[] NO_CARDS = {};

  private final Random random = new Random(1);
  private final Search solving = new Search(Solver.DEFAULT_MAX_BYTES);
  private final Search measuring = new Search(Solver.DEFAULT_MAX_BYTES);
  private final List<Layout> samples = new ArrayList<>();
  private final List<LeadTrial> trials = new ArrayList<>();

  private LeadTrainer() {
    solving.cancelWhen(() -> {
      sample();
      return false;
    });
  }

  /** Takes the number of trials. Run it from the root of the checkout. */
  public static void main(String[] arguments) throws IOException {
    int wanted = Integer.parseInt(arguments[0]);
    var trainer = new LeadTrainer();
    while (trainer.trials.size() < wanted) {
      trainer.studyDeal();
    }
    write(trainer.trials);
  }

  static void write(List<LeadTrial> trials) throws IOException {
    List<LeadTrial> heldOut = trials.subList(0, trials.size() / 20);
    var fit = new LeadFit(trials.subList(heldOut.size(), trials.size()));
    System.out.printf(
        "%,d trials; mean regret %.3f on those held out%n",
        trials.size(), heldOut.stream().mapToDouble(fit::regret).average().orElse(0));
    String lines = fit.text().replaceAll(".{1," + LINE_LENGTH + "}", "      $0\\\\\n");
    Files.writeString(SOURCE, HEAD + lines + "      \"\"\";\n}\n");
  }

  private void studyDeal() {
    Deal deal = Deal.shuffled(random);
    solving.deal(deal.hands(), Strain.ALL.get(random.nextInt(Strain.ALL.size())).trumpCards());
    int leader = random.nextInt(4);
    samples.clear();
    int need = 1;
    while (need <= Deal.TRICKS && solving.canTake(deal.cards(), leader, NO_CARDS, need)) {
      need++;
    }
    Collections.shuffle(samples, random);
    long[] hands = new long[4];
    for (int seat = 0; seat < hands.length; seat++) {
      hands[seat] = solving.owners.hand(seat);
    }
    measuring.deal(hands, solving.owners.trumps);
    for (Layout layout : samples.subList(0, Math.min(samples.size(), MAX_SAMPLES_PER_DEAL))) {
      if (measuring.canTake(layout.live, layout.seat, NO_CARDS, layout.need)) {
        trials.add(LeadTrial.of(layout, measuring));
      }
    }
  }

  /** Takes the position being searched, or one before it: early leads are few but matter most. */
  private void sample() {
    int tricks = Math.max(solving.polledAt, MIN_TRICKS);
    while (tricks < Deal.TRICKS && random.nextInt(10) < (tricks < 6 ? 7 : 3)) {
      tricks++;
    }
    Layout met = solving.tricks[tricks].layout;
    var copy = new Layout();
    solving.owners.lay(copy, met.live, met.shape, met.seat, met.need);
    samples.add(copy);
  }
}
