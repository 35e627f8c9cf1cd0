package org.kibitz.draughts;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells draughts from other pasted text. */
final class Clipping {
  private static final String POSITION = "[WB?] ?: ?[WB][\\w,:+. -]*+";
  private static final String SQUARE = "(?:\\d\\d?|[a-l]\\d\\d?)";
  private static final String MOVE = SQUARE + "[-x:]" + SQUARE;

  private static final Pattern FEN = Pattern.compile("\"?(" + POSITION + ")\"?");

  /** A tag that only PDN has, a first move with its number, or moves from the start of a line. */
  private static final Pattern GAME =
      Pattern.compile(
          String.join(
              "|",
              "\\[GameType \"",
              "\\[FEN \"" + POSITION + "\"",
              "(?<![\\d.])\\d{1,3}\\.[ .]{0,5}(?![012]-[012]\\b)" + MOVE + "(?![-.:/]?\\d{3})\\b",
              "\\b1\\. ?[a-h]{2}[1-8] [a-h]{2}[1-8]",
              "^" + MOVE + "[!?]{0,2} " + MOVE),
          Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

  private Clipping() {}

  /** The text as the content of a PDN file, if it is a game or a bare FEN. */
  static Optional<String> asPdn(String text) {
    Matcher fen = FEN.matcher(text.strip());
    if (fen.matches()) {
      return Optional.of("[FEN \"" + fen.group(1) + "\"]\n\n*\n");
    }
    return GAME.matcher(text).find() && !text.contains("[Deal \"")
        ? Optional.of(text)
        : Optional.empty();
  }
}
