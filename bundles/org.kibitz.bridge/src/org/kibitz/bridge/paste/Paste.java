package org.kibitz.bridge.paste;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.lin.LinReader;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.read.Decoder;

/**
 * Pasted text, brought into one of the two formats.
 *
 * @param ending {@code pbn} or {@code lin}
 */
public record Paste(String ending, String content) {
  /** Recognises PBN, LIN, a handviewer link or a bare deal; null for anything else. */
  public static @Nullable Paste of(String pasted) {
    String text = pasted.replace("\uFEFF", "").replace("\uFE0F", "").replace('\u00A0', ' ').trim();
    String linked = HandviewerLink.toLin(text);
    if (linked != null) {
      return new Paste("lin", linked);
    }
    String capitals = text.toUpperCase(Locale.ROOT);
    for (String tag : List.of("[DEAL", "[AUCTION", "[CONTRACT", "[SCORETABLE")) {
      if (capitals.contains(tag)) {
        return new Paste("pbn", text + "\n");
      }
    }
    if (capitals.contains("MD|")) {
      return new Paste("lin", text + "\n");
    }
    String deals = BareDeals.toPbn(text);
    return deals == null ? null : new Paste("pbn", deals);
  }

  /**
   * The boards in pasted text of any form, at least one. Each carries its own faults.
   *
   * @throws IllegalArgumentException with advice for the player, if the text holds no board
   */
  public static List<Board> read(String pasted) {
    Paste paste = of(pasted);
    List<Board> boards = paste == null ? List.of() : paste.boards();
    if (boards.isEmpty()) {
      throw new IllegalArgumentException(
          pasted.trim().startsWith("http")
              ? "This link does not hold its deal. Open it in a browser, and copy the long address that it leads to."
              : "No deal found. Give PBN, LIN, a handviewer link, or four hands such as N:AKQ.JT9.8765.432 and so on, clockwise.");
    }
    return boards;
  }

  /** The boards in the content. */
  public List<Board> boards() {
    BoardReader.Bookmark start = "lin".equals(ending) ? LinReader.START : PbnReader.START;
    InputStream in = new ByteArrayInputStream(content.getBytes(StandardCharsets.UTF_8));
    try {
      return start.resume(in, Decoder.UTF_8).boards();
    } catch (IOException e) {
      throw new IllegalStateException("an array cannot fail to be read", e);
    }
  }
}
