package org.kibitz.bridge.solver.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Fits the weights so that the lead with the best score is cheap to search. A lead's <i>regret</i>
 * is the logarithm of its cost over that of the cheapest success. AdaGrad lowers the regret
 * expected when leads are drawn by a softmax of their scores.
 */
final class LeadFit {
  private static final int EPOCHS = 4;
  private static final double RATE = 0.1;

  /** A pull towards every good lead, which keeps the order of the runners-up sensible. */
  private static final double SMOOTHING = 0.2;

  /** How quickly that pull falls away with regret. */
  private static final double SHARPNESS = 3;

  /** After a lead fails, the next costs about this many times the cheapest success. */
  private static final double RETRY_COST = 1.3;

  /** Nodes added to every search, so that differences between tiny ones count for little. */
  private static final int OVERHEAD = 10;

  /** A trial counts as this power of its cheapest success, over a typical one. */
  private static final double SIZE_EMPHASIS = 0.15;

  private static final double TYPICAL_NODES = 500;

  /** A stored weight is a fitted one times this. */
  private static final double SCALE = 14;

  private final double[] weights = new double[LeadFeatures.WEIGHTS];
  private final double[] squaredSlopes = new double[LeadFeatures.WEIGHTS];

  /** Starts afresh and learns from these trials. */
  LeadFit(List<LeadTrial> trials) {
    Arrays.fill(squaredSlopes, 0.1);
    var random = new Random(1);
    var shuffled = new ArrayList<>(trials);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(shuffled, random);
      for (LeadTrial trial : shuffled) {
        learn(trial, RATE * (EPOCHS - epoch) / EPOCHS);
      }
    }
  }

  /** The weights as {@link LeadWeights} writes them. */
  String text() {
    var text = new StringBuilder();
    for (double weight : weights) {
      text.append((char) (LeadOrder.ZERO_WEIGHT + Math.round(weight * SCALE)));
    }
    return text.toString();
  }

  /** The regret of the lead with the best score. */
  double regret(LeadTrial trial) {
    double[] scores = scores(trial);
    int best = 0;
    for (int lead = 0; lead < scores.length; lead++) {
      best = scores[lead] > scores[best] ? lead : best;
    }
    return regrets(trial)[best];
  }

  private void learn(LeadTrial trial, double rate) {
    double[] regrets = regrets(trial);
    double[] chances = softmax(scores(trial), 1);
    double[] ideal = softmax(regrets, -SHARPNESS);
    double emphasis = Math.pow(cheapest(trial) / TYPICAL_NODES, SIZE_EMPHASIS);
    double expected = 0;
    for (int lead = 0; lead < regrets.length; lead++) {
      expected += chances[lead] * regrets[lead];
    }
    double limit = LeadOrder.MAX_WEIGHT / SCALE;
    for (int at = 0; at < trial.features().length; at++) {
      int lead = at / LeadTrial.FEATURES;
      int weight = trial.features()[at];
      double slope =
          emphasis
              * (chances[lead] * (regrets[lead] - expected)
                  + SMOOTHING * (chances[lead] - ideal[lead]));
      squaredSlopes[weight] += slope * slope;
      double step = rate * slope / Math.sqrt(squaredSlopes[weight]);
      weights[weight] = Math.clamp(weights[weight] - step, -limit, limit);
    }
  }

  private double[] scores(LeadTrial trial) {
    double[] scores = new double[trial.nodes().length];
    for (int at = 0; at < trial.features().length; at++) {
      scores[at / LeadTrial.FEATURES] += weights[trial.features()[at]];
    }
    return scores;
  }

  private static double cheapest(LeadTrial trial) {
    double cheapest = Double.MAX_VALUE;
    for (int lead = 0; lead < trial.nodes().length; lead++) {
      if (trial.successes()[lead]) {
        cheapest = Math.min(cheapest, trial.nodes()[lead] + OVERHEAD);
      }
    }
    return cheapest;
  }

  private static double[] regrets(LeadTrial trial) {
    double cheapest = cheapest(trial);
    double[] regrets = new double[trial.nodes().length];
    for (int lead = 0; lead < regrets.length; lead++) {
      double retry = trial.successes()[lead] ? 0 : RETRY_COST;
      regrets[lead] = Math.log((trial.nodes()[lead] + OVERHEAD) / cheapest + retry);
    }
    return regrets;
  }

  private static double[] softmax(double[] values, double factor) {
    double[] shares = new double[values.length];
    double total = 0;
    for (int i = 0; i < shares.length; i++) {
      shares[i] = Math.exp(factor * values[i]);
      total += shares[i];
    }
    for (int i = 0; i < shares.length; i++) {
      shares[i] /= total;
    }
    return shares;
  }
}
