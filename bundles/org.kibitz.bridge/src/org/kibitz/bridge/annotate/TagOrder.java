package org.kibitz.bridge.annotate;

import java.util.List;
import org.kibitz.bridge.board.Tag;

/** Bridge Composer's order of tags: by group, and within a group by name. */
enum TagOrder {
  MANDATORY,
  ONE_LINE,
  AUCTION,
  PLAY,
  OTHER_SECTION,
  /** A note has no place of its own: it stays with the section above it. */
  NOTE;

  static TagOrder of(String name) {
    if (Tag.MANDATORY.contains(name)) {
      return MANDATORY;
    }
    return switch (name) {
      case "Auction" -> AUCTION;
      case "Play" -> PLAY;
      case "Note" -> NOTE;
      default -> name.endsWith("Table") || PlayCosts.TAG.equals(name) ? OTHER_SECTION : ONE_LINE;
    };
  }

  /** The index of the tag that a new one goes before, or the number of tags for the end. */
  static int place(String name, List<String> names) {
    TagOrder group = of(name);
    int place = names.size();
    for (int tag = names.size() - 1; tag > 0; tag--) {
      TagOrder other = of(names.get(tag));
      if (other.compareTo(group) < 0) {
        break;
      }
      if (other != NOTE && (other != group || names.get(tag).compareToIgnoreCase(name) > 0)) {
        place = tag;
      }
    }
    return place;
  }
}
