package org.kibitz.bridge.pbn;

import java.io.IOException;
import java.io.InputStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Table;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Referee;

/** Reads the games of a PBN stream, which the caller closes. */
public final class PbnReader implements BoardReader {
  /** The start of a PBN text. */
  public static final Bookmark START = new Mark(0, 1, TagNames.STANDARD, TagValues.Snapshot.START);

  private final PbnLexer lexer;
  private final TagValues values;
  private final Decoder decoder;
  private final GameParser parser;
  private long offset;

  private record Mark(long offset, int line, TagNames names, TagValues.Snapshot values)
      implements Bookmark {
    @Override
    public Bookmark movedTo(long place, int placeLine) {
      return new Mark(place, placeLine, names, values);
    }

    @Override
    public BoardReader resume(InputStream rest, Decoder decoder) {
      return new PbnReader(new PbnLexer(rest, offset, line, names), values, decoder);
    }
  }

  /** A reader of a stream from its start. */
  public PbnReader(InputStream in, Decoder decoder) {
    this(new PbnLexer(in), TagValues.Snapshot.START, decoder);
  }

  private PbnReader(PbnLexer lexer, TagValues.Snapshot snapshot, Decoder decoder) {
    this.lexer = lexer;
    this.decoder = decoder;
    this.values = new TagValues(lexer, snapshot);
    lexer.beforeMove(values::detach);
    this.parser = new GameParser(lexer, values, decoder);
  }

  /** The bytes and tags of the current stretch. Move it only through this reader. */
  public PbnLexer lexer() {
    return lexer;
  }

  /** Moves to the next stretch, a game or not, for a caller that must see every byte. */
  public boolean nextStretch() throws IOException {
    if (!lexer.next()) {
      return false;
    }
    offset = lexer.offset(lexer.start());
    if (isGame()) {
      values.take();
    }
    return true;
  }

  /** Whether the stretch is a game, so that the other methods may be asked about it. */
  public boolean isGame() {
    return lexer.tags() > 0 || lexer.isOversized();
  }

  @Override
  public boolean next() throws IOException {
    while (nextStretch()) {
      if (isGame()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public long offset() {
    return offset;
  }

  @Override
  public boolean inherits() {
    return values.inherits();
  }

  @Override
  public String tag(String name) {
    int id = lexer.names().find(name);
    return id < 0 ? "" : Board.known(values.text(id, decoder));
  }

  @Override
  public String refusal() {
    return lexer.refusal();
  }

  @Override
  public Outcome contract() {
    return parser.contractAlone();
  }

  @Override
  public Table traveller() {
    return parser.traveller();
  }

  @Override
  public Referee replay() {
    return parser.replay(false);
  }

  @Override
  public Board board() {
    return parser.board();
  }

  @Override
  public @Nullable Bookmark bookmark() {
    if (lexer.isSkipping()) {
      return null;
    }
    return new Mark(lexer.offset(lexer.end()), lexer.nextLine(), lexer.names(), values.snapshot());
  }
}
