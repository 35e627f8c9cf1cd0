package org.kibitz.draughts;

import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.search.DraughtsIndexer;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Choice;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;

/** Draughts in all its variants, read from PDN. */
public final class DraughtsKind implements GameKind {
  private static final String ENDING = "pdn";

  @Override
  public String id() {
    return "draughts";
  }

  @Override
  public List<String> endings() {
    return List.of(ENDING);
  }

  @Override
  public List<Column> columns() {
    return Columns.ALL;
  }

  @Override
  public List<Filter> filters() {
    return Columns.filters();
  }

  @Override
  public List<Choice> variants() {
    List<Choice> choices = new ArrayList<>();
    for (GameType type : GameType.values()) {
      choices.add(new Choice(Integer.toString(type.number()), type.title()));
    }
    return choices;
  }

  /** The variant may be any GameType tag, in its long form too. */
  @Override
  public PdnReader reader(Source source, String ending, @Nullable String variant) {
    return new PdnReader(source, variant);
  }

  @Override
  public GameWriter writer(String ending, Writer out) {
    return new PdnWriter(out);
  }

  @Override
  public Indexer indexer() {
    return new DraughtsIndexer();
  }

  @Override
  public Optional<Pasted> adopt(String text) {
    return Clipping.asPdn(text).map(content -> new Pasted(ENDING, content));
  }
}
