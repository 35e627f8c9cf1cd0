package org.kibitz.bridge.lin;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.read.Bidding;
import org.kibitz.bridge.read.Cardplay;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.read.Referee;
import org.kibitz.bridge.read.RemarksDraft;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Wording;

/** Tells a referee the calls and cards of a LIN board, and attaches what is said of them. */
final class Actions {
  private final LinLexer lexer;
  private final Decoder decoder;
  private final Referee referee;
  private final boolean keepsText;
  private final List<String> introduction = new ArrayList<>();

  /** The first pair of the play. */
  private final int playStart;

  Actions(LinLexer lexer, Decoder decoder, Referee referee, boolean keepText) {
    this.lexer = lexer;
    this.decoder = decoder;
    this.referee = referee;
    this.keepsText = keepText;
    int pair = 0;
    while (pair < lexer.pairs() && lexer.key(pair) != Keys.CARD) {
      pair++;
    }
    playStart = pair;
  }

  /** The comments before the first call. */
  List<String> introduction() {
    return introduction;
  }

  void readCalls(Seat dealer) {
    Bidding bidding = referee.bidding();
    bidding.open(dealer);
    for (int pair = 0; pair < lexer.pairs(); pair++) {
      RemarksDraft latest = bidding.latest();
      if (lexer.key(pair) == Keys.CALL) {
        calls(lexer.value(pair, decoder), lexer.line(pair));
      } else if (lexer.key(pair) == Keys.EXPLANATION && latest != null) {
        latest.explain(prose(pair));
      } else if (pair < playStart) {
        comment(pair, latest);
      }
    }
  }

  /** Reads one call, or several run together as older files and links have them. */
  private void calls(String text, int line) {
    Bidding bidding = referee.bidding();
    int at = 0;
    while (at < text.length()) {
      char letter = text.charAt(at);
      if (letter == '!' || letter == '(') {
        at = alert(text, at);
      } else if (" -?".indexOf(letter) >= 0) {
        at++;
      } else {
        int end = Math.min(text.length(), at + "redouble".length());
        Call call = Call.parse(text.substring(at, end));
        while (call == null && --end > at) {
          call = Call.parse(text.substring(at, end));
        }
        if (call == null) {
          bidding.abandon(line, Faults.quote(text) + " is not a call");
          return;
        }
        bidding.call(call, Irregularity.NONE, line);
        at = end;
      }
    }
  }

  /** Reads {@code !}, or an explanation in brackets; returns where it ends. */
  private int alert(String text, int at) {
    RemarksDraft latest = referee.bidding().latest();
    int close = text.charAt(at) == '!' ? at : text.indexOf(')', at);
    int end = close < 0 ? text.length() : close;
    if (latest != null) {
      latest.alert();
      latest.explain(end == at ? "" : Prose.withSymbols(text.substring(at + 1, end), '!'));
    }
    return end + 1;
  }

  void readCards() {
    if (playStart == lexer.pairs()) {
      return;
    }
    Seat declarer = referee.declarer();
    Cardplay cardplay = referee.cardplay();
    cardplay.open(referee.deal(), referee.strain(), declarer == null ? Seat.WEST : declarer.next());
    for (int pair = playStart; pair < lexer.pairs(); pair++) {
      if (lexer.key(pair) != Keys.CARD) {
        comment(pair, cardplay.latest());
      } else if (lexer.card(pair) >= 0) {
        play(lexer.card(pair), pair);
      } else {
        cards(lexer.value(pair, decoder), pair);
      }
    }
    if (declarer == null && cardplay.cards() > 0) {
      referee
          .faults()
          .unread(lexer.line(playStart), "there is no contract, so the play cannot be followed");
    }
  }

  private void cards(String value, int pair) {
    String text = Wording.typed(value).replace("10", "T").replace(" ", "");
    for (int at = 0; at < text.length(); at += 2) {
      int card = Letters.card(text.substring(at, Math.min(at + 2, text.length())));
      if (card < 0) {
        referee.cardplay().distrust(lexer.line(pair), Faults.quote(value) + " is not a card");
        referee.cardplay().skip();
        return;
      }
      play(card, pair);
    }
  }

  private void play(int card, int pair) {
    RemarksDraft remarks = keepsText ? new RemarksDraft() : null;
    referee.cardplay().play(card, Irregularity.NONE, lexer.line(pair), remarks);
  }

  private void comment(int pair, @Nullable RemarksDraft latest) {
    boolean isComment = lexer.key(pair) == Keys.COMMENT || lexer.key(pair) == Keys.MORE_COMMENT;
    String text = keepsText && isComment ? prose(pair) : "";
    if (!text.isEmpty()) {
      (latest == null ? introduction : latest.comments()).add(text);
    }
  }

  private String prose(int pair) {
    return Prose.withSymbols(lexer.value(pair, decoder), '!');
  }
}
