package org.kibitz.draughts.search;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.kibitz.draughts.PdnReader;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.index.Entries;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Place;

/** Indexes each game's main line, and offers the searches in it. */
public final class DraughtsIndexer implements Indexer {
  private static final String POSITION = "position";
  private static final String PATTERN = "pattern";
  private static final String MATERIAL = "material";
  private static final String SWAP = "swap-colours";
  private static final String VARIANT = "variant";

  private final List<Column> columns;
  private final UnaryOperator<String> readable;

  /** Takes the table's columns, and what leaves of a comment the part that is meant for people. */
  public DraughtsIndexer(List<Column> columns, UnaryOperator<String> readable) {
    this.columns = columns;
    this.readable = readable;
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<Column> wordColumns() {
    return columns.stream().filter(c -> c.isShown() && c.type() != Column.Type.NUMBER).toList();
  }

  @Override
  public void read(GameFile file, Place first, long end, Entries entries) throws IOException {
    var digest = new DigestWriter(entries);
    PdnReader.GameVisitor visitor =
        (number, replay) -> {
          entries.words(replay.cutter().header().text(Field.SITE));
          MoveText text = replay.text();
          for (int token = 0; token < text.size(); token++) {
            if (text.kind(token) == MoveText.COMMENT) {
              entries.words(readable.apply(text.text(token, file.source())));
            }
          }
          digest.write(replay);
        };
    ((PdnReader) file.reader()).replay(first, end, visitor, Progress.NONE);
  }

  @Override
  public List<Option> options() {
    return List.of(
        new Option(POSITION, "FEN", "Draughts games that reach a position"),
        new Option(PATTERN, "TEXT", "... or pieces and empty squares, as in W27,28:B16,K18:E22"),
        new Option(MATERIAL, "TEXT", "... or White's pieces against Black's, as in '2+1K v 4'"),
        new Option(SWAP, "", "Find a pattern or material with the colours swapped too"),
        new Option(VARIANT, "N", "Find those in the games of one GameType only"));
  }

  @Override
  public Query<?> query(Map<String, String> typed) {
    if (Stream.of(POSITION, PATTERN, MATERIAL).filter(typed::containsKey).count() != 1) {
      throw new IllegalArgumentException("give one of --position, --pattern and --material");
    }
    Variants variants = Variants.numbered(typed.getOrDefault(VARIANT, ""));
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
    return PositionQuery.ofFen(typed.getOrDefault(POSITION, ""), variants);
  }

  @Override
  public List<Form> forms() {
    return List.of(new PositionForm(), new PatternForm(), new MaterialForm());
  }
}
