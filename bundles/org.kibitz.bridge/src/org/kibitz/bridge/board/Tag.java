package org.kibitz.bridge.board;

import java.util.List;

/**
 * A PBN tag. LIN's headings are given the names that PBN has for them.
 *
 * @param section the text under the tag, such as a table's rows. Under Auction and Play it is the
 *     text as written, with its comments.
 */
public record Tag(String name, String value, String section, List<String> comments) {
  /** A tag with nothing under it. */
  public static Tag of(String name, String value) {
    return new Tag(name, value, "", List.of());
  }
}
