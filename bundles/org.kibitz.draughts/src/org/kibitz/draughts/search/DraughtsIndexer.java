package org.kibitz.draughts.search;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kibitz.draughts.PdnReader;
import org.kibitz.draughts.pdn.Comments;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.GameCutter;
import org.kibitz.draughts.pdn.MoveLexer;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.index.Digests;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Place;

/** Indexes each game's main line, and offers the searches in it. */
public final class DraughtsIndexer implements Indexer {
  private static final String POSITION = "position";
  private static final String MOVES = "moves";
  private static final String PATTERN = "pattern";
  private static final String MATERIAL = "material";
  private static final String SWAP = "swap-colours";
  private static final String VARIANT = "variant";

  @Override
  public int version() {
    return 3;
  }

  @Override
  public void readWords(GameFile file, Place first, long end, Consumer<String> texts)
      throws IOException {
    try (ByteWindow window = file.source().window(first.offset(), Progress.NONE)) {
      var cutter = new GameCutter(file.source(), window);
      var lexer = new MoveLexer();
      MoveText moves = lexer.text();
      while (cutter.next() && cutter.offset() < end) {
        var text = new StringBuilder(cutter.header().text(Field.SITE));
        cutter.read(lexer);
        for (int token = 0; token < moves.size(); token++) {
          if (moves.kind(token) == MoveText.COMMENT) {
            text.append(' ').append(Comments.forPeople(moves.text(token, file.source()::decode)));
          }
        }
        texts.accept(text.toString());
      }
    }
  }

  @Override
  public void readDigests(GameFile file, Place first, long end, Digests digests)
      throws IOException {
    var writer = new DigestWriter(digests);
    ((PdnReader) file.reader())
        .replay(first, end, (_, replay) -> writer.write(replay), Progress.NONE);
  }

  @Override
  public List<Option> options() {
    return List.of(
        new Option(POSITION, "FEN", "Draughts: a position, as in W:W31-50:B1-20"),
        new Option(MOVES, "TEXT", "The position after some moves, as in '32-28 19-23'"),
        new Option(PATTERN, "TEXT", "Pieces and empty squares, as in W27,28:B16,K18:E22"),
        new Option(MATERIAL, "TEXT", "White's pieces against Black's, as in '2+1K v 4'"),
        new Option(SWAP, "", "Find a pattern or material with the colours swapped too"),
        new Option(VARIANT, "N", "Find those in one kind of draughts, as 21 or english"));
  }

  @Override
  public Query<?> query(Map<String, String> typed) {
    String position = typed.containsKey(MOVES) ? MOVES : POSITION;
    if (Stream.of(position, PATTERN, MATERIAL).filter(typed::containsKey).count() != 1) {
      throw new IllegalArgumentException(
          "give one of --position, --moves, --pattern and --material");
    }
    Variants variants = Variants.named(typed.getOrDefault(VARIANT, ""));
    boolean swapped = typed.containsKey(SWAP);
    if (typed.containsKey(PATTERN)) {
      return BoardPattern.query(typed.getOrDefault(PATTERN, ""), variants, swapped);
    }
    if (typed.containsKey(MATERIAL)) {
      return Material.parse(typed.getOrDefault(MATERIAL, "")).query(variants, swapped);
    }
    if (swapped) {
      throw new IllegalArgumentException("--swap-colours goes with --pattern or --material");
    }
    String fen = typed.getOrDefault(POSITION, "");
    return typed.containsKey(MOVES)
        ? PositionQuery.ofMoves(fen, typed.getOrDefault(MOVES, ""), variants)
        : PositionQuery.typed(fen, variants);
  }

  @Override
  public List<Form> forms() {
    return List.of(new PositionForm(), new PatternForm(), new MaterialForm());
  }
}
