package org.kibitz.fuzz;

import static org.kibitz.fuzz.Reading.agree;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.lin.LinReader;
import org.kibitz.bridge.lin.LinWriter;
import org.kibitz.bridge.paste.Paste;

/** LIN as a file, and any text as a paste: a record, a handviewer link or bare hands. */
public final class LinFuzzer {
  private static final DealOracles ORACLES = new DealOracles("lin", LinReader.START);

  private LinFuzzer() {}

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] text) throws IOException {
    ORACLES.check(text);
    Paste paste = Paste.of(new String(text, StandardCharsets.UTF_8));
    for (Board board : paste == null ? List.<Board>of() : paste.boards()) {
      String lin = LinWriter.line(board);
      String link = "handviewer.html?lin=" + URLEncoder.encode(lin, StandardCharsets.UTF_8);
      agree("a link", new Paste("lin", lin).boards(), Paste.read(link));
    }
  }
}
