package org.kibitz.bridge;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.lin.LinReader;
import org.kibitz.bridge.lin.LinWriter;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.pbn.PbnWriter;
import org.kibitz.bridge.search.BridgeIndexer;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameReader;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;

/** Bridge as a kind of game: deals in PBN and LIN. */
public final class BridgeKind implements GameKind {
  private static final String PBN = "pbn";
  private static final String LIN = "lin";

  @Override
  public String id() {
    return "bridge";
  }

  @Override
  public List<String> endings() {
    return List.of(PBN, LIN);
  }

  @Override
  public List<Column> columns() {
    return DealColumns.ALL;
  }

  @Override
  public List<Filter> filters() {
    return DealFilters.all();
  }

  @Override
  public GameReader reader(Source source, String ending, @Nullable String variant) {
    return new BridgeReader(source, LIN.equals(ending) ? LinReader.START : PbnReader.START);
  }

  @Override
  public GameWriter writer(String ending, Writer out) {
    return LIN.equals(ending) ? new LinDocument(new LinWriter(out)) : new PbnDocument(out);
  }

  @Override
  public Indexer indexer() {
    return new BridgeIndexer(DealColumns.CONTRACT);
  }

  @Override
  public Optional<Pasted> adopt(String text) {
    Paste paste = Paste.of(text);
    return paste == null
        ? Optional.empty()
        : Optional.of(new Pasted(paste.ending(), paste.content()));
  }

  /** Refuses a deal that was not read, which an export would turn into an empty one. */
  private static Board boardOf(Game game) throws IOException {
    Board board = ((BridgeGame) game).board();
    if (!board.refusal().isEmpty()) {
      throw new IOException(game.problems().getFirst().describe());
    }
    return board;
  }

  private record LinDocument(LinWriter writer) implements GameWriter {
    @Override
    public void write(Game game) throws IOException {
      writer.write(boardOf(game));
    }

    @Override
    public void finish() throws IOException {
      writer.finish();
    }
  }

  private static final class PbnDocument implements GameWriter {
    private final Writer out;
    private boolean started;

    PbnDocument(Writer out) {
      this.out = out;
    }

    @Override
    public void write(Game game) throws IOException {
      if (!started) {
        out.write(PbnWriter.HEADER);
        started = true;
      }
      out.write(PbnWriter.write(boardOf(game)));
    }
  }
}
