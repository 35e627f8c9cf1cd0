package org.kibitz.bridge.board;

import java.util.List;

/**
 * What a record says of one call or card.
 *
 * @param note a call's explanation or a card's footnote, or empty
 * @param glyphs PBN's numbered judgements: 1 to 6 are {@code ! ? !! ?? !? ?!} on a call, and 7 to
 *     12 the same on a card
 */
public record Remarks(boolean alert, String note, List<Integer> glyphs, List<String> comments) {
  /** Nothing said. */
  public static final Remarks NONE = new Remarks(false, "", List.of(), List.of());

  /** The notes that PBN allows in a section, and the most that one call or card keeps. */
  public static final int MAX_NOTES = 32;

  /** The note that marks an alert without explaining it. */
  public static final String BARE_ALERT = "Alert";

  /** The suffixes, in the order of their glyphs. */
  public static final List<String> SUFFIXES = List.of("!", "?", "!!", "??", "!?", "?!");

  /** The judgement as a suffix such as {@code ?!}, or empty. */
  public String suffix() {
    for (int glyph : glyphs) {
      if (glyph >= 1 && glyph <= 2 * SUFFIXES.size()) {
        return SUFFIXES.get((glyph - 1) % SUFFIXES.size());
      }
    }
    return "";
  }
}
