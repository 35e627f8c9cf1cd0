package org.kibitz.bridge.pbn;

import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.read.Bidding;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Referee;
import org.kibitz.bridge.read.Vocabulary;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Seat;

/** Reads the calls under an Auction tag (PBN §3.5). */
final class AuctionSection {
  private final Section section;
  private final Annotations annotations;
  private final Bidding bidding;
  private final Faults faults;
  private Irregularity pending = Irregularity.NONE;

  AuctionSection(Section section, Annotations annotations, Referee referee) {
    this.section = section;
    this.annotations = annotations;
    this.bidding = referee.bidding();
    this.faults = referee.faults();
  }

  /** Reads the open section, whose first column is this seat's. */
  void read(Seat firstColumn) {
    bidding.open(firstColumn);
    pending = Irregularity.NONE;
    boolean open = true;
    for (int letter = section.peek(); letter != Section.END; letter = section.peek()) {
      if (letter > '?' && letter != '^' && letter != '{' || letter >= '0' && letter <= '9') {
        int from = section.word();
        open = open && call(from);
      } else if (letter == '^') {
        irregularity();
      } else if (!annotations.read(letter, bidding.latest())) {
        int from = section.word();
        open = open && sign(letter, from);
      }
    }
  }

  private void irregularity() {
    pending = annotations.irregularity();
    if (pending == Irregularity.SKIPPED_TURN) {
      bidding.call(Call.PASS, pending, section.line);
      pending = Irregularity.NONE;
    }
  }

  /** Takes a word, and tells whether the auction can be followed further. */
  private boolean call(int from) {
    Call call = Vocabulary.CALLS.find(section.bytes, from, section.at);
    if (call != null) {
      bidding.call(call, pending, section.line);
      pending = Irregularity.NONE;
    } else if (spells(from, "ap")) {
      bidding.allPass(section.line);
    } else if (spells(from, "all") && (section.peek() | ' ') == 'p') {
      section.word();
      bidding.allPass(section.line);
    } else {
      return unknown(from);
    }
    return true;
  }

  private boolean spells(int from, String word) {
    boolean same = section.at - from == word.length();
    for (int i = 0; same && i < word.length(); i++) {
      same = (section.bytes[from + i] | ' ') == word.charAt(i);
    }
    return same;
  }

  private boolean sign(int letter, int from) {
    if (letter == '-') {
      section.take('-');
      if (bidding.auction().size() == 0) {
        bidding.open(bidding.auction().dealer().next());
      }
      return true;
    }
    return letter == ',' || letter != '*' && letter != '+' && unknown(from);
  }

  private boolean unknown(int from) {
    String word = Faults.quote(section.text(from, section.at));
    if (spells(from, "ac")) {
      faults.unread(section.line, word + " stands for any call, so the auction is read up to it");
    } else if (bidding.auction().isFinished()) {
      faults.unread(section.line, word + " after the auction is not a call");
    } else {
      bidding.abandon(section.line, word + " is not a call");
    }
    return false;
  }
}
