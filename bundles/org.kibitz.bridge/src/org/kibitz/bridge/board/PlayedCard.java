package org.kibitz.bridge.board;

import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Seat;

/**
 * A card in a recorded play.
 *
 * @param trick counted from 0
 */
public record PlayedCard(
    int trick, Seat seat, Card card, Irregularity irregularity, Remarks remarks) {}
