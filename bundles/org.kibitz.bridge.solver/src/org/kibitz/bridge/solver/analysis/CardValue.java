package org.kibitz.bridge.solver.analysis;

import org.kibitz.bridge.rules.Card;

/**
 * What a legal card is worth.
 *
 * @param tricks declarer's final total if play is perfect after this card
 * @param cost the tricks that the card gives away, compared with the best card
 */
public record CardValue(Card card, int tricks, int cost) {}
