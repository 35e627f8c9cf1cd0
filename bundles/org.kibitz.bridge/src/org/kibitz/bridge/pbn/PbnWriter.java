package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Play;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Trick;

/**
 * Writes boards in PBN's export format, as UTF-8. A board that was not wholly understood keeps its
 * deal, auction and play as they were written, so that nothing of it is lost.
 */
public final class PbnWriter {
  private static final String NEWLINE = "\r\n";

  /** What a document starts with. */
  public static final String HEADER =
      String.join(NEWLINE, "% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8", "");

  private static final List<String> OWN_DIRECTIVES =
      List.of("pbn ", "export", "import", "content-type");

  private final Board board;
  private final StringBuilder out = new StringBuilder();
  private final boolean verbatim;

  private PbnWriter(Board board) {
    this.board = board;
    this.verbatim = !board.isSound();
  }

  /** One game, with the blank line that ends it. */
  public static String write(Board board) {
    return new PbnWriter(board).game();
  }

  private String game() {
    for (String directive : board.directives()) {
      String plain = directive.trim().toLowerCase(Locale.ROOT);
      if (OWN_DIRECTIVES.stream().noneMatch(plain::startsWith)) {
        lines("%" + directive);
      }
    }
    comments(board.introduction());
    Map<String, Tag> tags = distinctTags();
    for (String name : Tag.MANDATORY) {
      Tag written = tags.remove(name);
      boolean kept = written != null && verbatim && !Board.known(written.value()).isEmpty();
      String value = kept ? null : exportValue(name);
      tag(name, value != null ? value : written != null ? written.value() : "?");
      under(written);
    }
    Tag auction = tags.remove("Auction");
    Tag play = tags.remove("Play");
    Tag notes = tags.remove("Note");
    others(tags, false);
    if (verbatim && (auction != null || play != null)) {
      sectionsAsWritten();
    } else {
      auction(auction);
      play(play);
      comments(notes == null ? List.of() : notes.comments());
    }
    others(tags, true);
    return out.append(NEWLINE).toString();
  }

  /** The first tag of each name, alphabetically, with the comments of its repeats. */
  private Map<String, Tag> distinctTags() {
    Map<String, Tag> tags = new TreeMap<>();
    for (Tag tag : board.tags()) {
      tags.computeIfAbsent(
              tag.name(), name -> new Tag(name, tag.value(), tag.section(), new ArrayList<>()))
          .comments()
          .addAll(tag.comments());
    }
    return tags;
  }

  /** The standard spelling of a tag that was understood, or null. */
  private @Nullable String exportValue(String name) {
    Outcome outcome = board.outcome();
    Seat dealer = board.dealer();
    Object value =
        switch (name) {
          case "Dealer" -> letter(dealer);
          case "Vulnerable" -> board.vulnerability();
          case "Deal" ->
              board.deal().cards() == 0
                  ? null
                  : board.deal().toString(dealer == null ? Seat.NORTH : dealer);
          case "Declarer" -> letter(outcome.declarer());
          case "Contract" -> outcome.contractTag();
          case "Result" -> outcome.tricks();
          default -> null;
        };
    if (value == null) {
      boolean ofPlay = "Declarer".equals(name) || "Result".equals(name);
      return ofPlay && outcome.isPassedOut() ? "" : null;
    }
    return (board.tag(name).startsWith("^") ? "^" : "") + value;
  }

  private static @Nullable String letter(@Nullable Seat seat) {
    return seat == null ? null : String.valueOf(seat.letter());
  }

  private void others(Map<String, Tag> tags, boolean withSection) {
    for (Tag tag : tags.values()) {
      if (tag.section().isEmpty() != withSection) {
        tag(tag.name(), tag.value());
        under(tag);
      }
    }
  }

  private void sectionsAsWritten() {
    Tag auction = board.findTag("Auction");
    Tag play = board.findTag("Play");
    for (Tag tag : board.tags()) {
      if ("Note".equals(tag.name())) {
        tag(tag.name(), tag.value());
        under(tag);
      } else if (tag == auction || tag == play) {
        tag(tag.name(), tag.value());
        section(tag.section());
      }
    }
  }

  private void auction(@Nullable Tag written) {
    List<MadeCall> calls = board.calls();
    if (calls.isEmpty()) {
      emptySection(written, board.dealer());
      return;
    }
    tag("Auction", String.valueOf(calls.get(0).seat().letter()));
    comments(written == null ? List.of() : written.comments());
    List<String> notes = new ArrayList<>();
    List<String> tokens = new ArrayList<>();

    for (MadeCall made : calls) {
      boolean skipped = made.irregularity() == Irregularity.SKIPPED_TURN;
      tokens.add(
          token(made.irregularity(), skipped ? "" : made.call().toString(), made.remarks(), notes));
    }
    if (!board.isFullyBid()) {
      tokens.add(written != null && written.section().endsWith("+") ? "+" : "*");
    }
    rows(tokens, notes);
  }

  private void play(@Nullable Tag written) {
    Play play = board.play();
    Seat leader = play.leader();
    if (leader == null || play.cards().isEmpty() && !play.continued()) {
      emptySection(written, leader);
      return;
    }
    tag("Play", String.valueOf(leader.letter()));
    comments(written == null ? List.of() : written.comments());
    List<String> notes = new ArrayList<>();
    List<String> tokens = new ArrayList<>();
    for (PlayedCard played : play.cards()) {
      String token =
          token(played.irregularity(), played.card().toString(), played.remarks(), notes);
      place(tokens, played.trick(), played.seat().ordinal() - leader.ordinal(), token);
    }
    List<Position> positions = board.positions();
    if (play.continued() && play.playable() == play.cards().size() && !positions.isEmpty()) {
      Seat due = positions.get(positions.size() - 1).turn();
      place(tokens, play.playable() / Trick.SIZE, due.ordinal() - leader.ordinal(), "+");
    } else if (play.continued() && tokens.contains("-")) {
      tokens.set(tokens.indexOf("-"), "+");
    } else if (play.cards().size() < Deal.TRICKS * Trick.SIZE) {
      tokens.add("*");
    }
    rows(tokens, notes);
  }

  private static void place(List<String> tokens, int trick, int column, String token) {
    while (tokens.size() < (trick + 1) * Trick.SIZE) {
      tokens.add("-");
    }
    tokens.set(trick * Trick.SIZE + (column & 3), token);
  }

  private void emptySection(@Nullable Tag written, @Nullable Seat first) {
    if (written != null) {
      tag(written.name(), first == null ? written.value() : String.valueOf(first.letter()));
      comments(written.comments());
    }
  }

  /** A call or card with all that is said of it; a new note is added to the list. */
  private static String token(
      Irregularity irregularity, String text, Remarks remarks, List<String> notes) {
    StringBuilder token = new StringBuilder((irregularity.mark() + " " + text).trim());
    if (remarks.alert() || !remarks.note().isEmpty()) {
      String note = remarks.note().isEmpty() ? Remarks.BARE_ALERT : remarks.note();
      if (!notes.contains(note)) {
        notes.add(note);
      }
      token.append(" =").append(notes.indexOf(note) + 1).append('=');
    }
    for (int glyph : remarks.glyphs()) {
      token.append(" $").append(glyph);
    }
    for (String comment : remarks.comments()) {
      token.append(' ').append(comment(comment));
    }
    return token.toString();
  }

  private void rows(List<String> tokens, List<String> notes) {
    for (int at = 0; at < tokens.size(); at += Trick.SIZE) {
      lines(String.join(" ", tokens.subList(at, Math.min(at + Trick.SIZE, tokens.size()))));
    }
    for (int note = 0; note < notes.size(); note++) {
      tag("Note", note + 1 + ":" + Prose.withEscapes(notes.get(note), '\\'));
    }
  }

  private void tag(String name, String value) {
    lines("[" + name + " \"" + Strings.escape(value) + "\"]");
  }

  private void under(@Nullable Tag tag) {
    if (tag != null) {
      section(tag.section());
      comments(tag.comments());
    }
  }

  /** Stray text can turn into a tag once the comments in it are taken out. */
  private void section(String text) {
    lines(text.indexOf('[') >= 0 && PbnLexer.holdsTag(text) ? comment(text) : text);
  }

  private void comments(List<String> comments) {
    for (String comment : comments) {
      lines(comment(comment));
    }
  }

  /** Braces cannot hold a closing brace, but a comment to the end of the line can. */
  private static String comment(String comment) {
    String text = Prose.withEscapes(comment, '\\');
    return text.indexOf('}') < 0 ? "{" + text + "}" : "; " + text.replace("\n", "\n; ") + "\n";
  }

  private void lines(String text) {
    if (!text.isEmpty()) {
      out.append(text.replace("\n", NEWLINE)).append(text.endsWith("\n") ? "" : NEWLINE);
    }
  }
}
