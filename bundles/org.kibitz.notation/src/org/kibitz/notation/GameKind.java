package org.kibitz.notation;

import java.io.Writer;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Choice;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;

/**
 * A kind of game, such as bridge or draughts: all that the rest of Kibitz knows of it. Under OSGi
 * it is a declarative service, and on a plain class path a {@link java.util.ServiceLoader} entry.
 * Creating one must be quick, since every command does.
 */
public interface GameKind {
  /** A short name in lower case, such as {@code bridge}. */
  String id();

  /** The endings of its files, in lower case and without the dot. It writes each of these too. */
  List<String> endings();

  /** The columns of its table, after the game's number. */
  List<Column> columns();

  /** The ways to narrow its table. */
  List<Filter> filters();

  /** The rules that a user may name in place of a file's own; empty if there is no choice. */
  default List<Choice> variants() {
    return List.of();
  }

  /**
   * A reader of a source, which has read nothing yet.
   *
   * @param ending one of {@link #endings}
   * @param variant the value of one of {@link #variants}, or null for the file's own rules
   */
  GameReader reader(Source source, String ending, @Nullable String variant);

  /** A writer of the format that one of {@link #endings} names. The stream becomes UTF-8. */
  GameWriter writer(String ending, Writer out);

  /** How its games are indexed and searched. */
  Indexer indexer();

  /** The file to make of pasted text, if the text is a game or position of this kind. */
  Optional<Pasted> adopt(String text);

  /** The ending and the content of a file made from pasted text. */
  record Pasted(String ending, String content) {}
}
