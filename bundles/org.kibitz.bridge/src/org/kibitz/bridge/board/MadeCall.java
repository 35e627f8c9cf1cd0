package org.kibitz.bridge.board;

import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Seat;

/** A call in a recorded auction. */
public record MadeCall(Seat seat, Call call, Irregularity irregularity, Remarks remarks) {}
