package org.kibitz.notation.diagram;

import java.util.List;
import java.util.stream.Collectors;

/** A run of text of one look, in a line of a text diagram. */
public record Span(String text, Ink ink, Ink ground, boolean bold) {
  /** Text in the default look. */
  public static Span plain(String text) {
    return of(text, Ink.NONE);
  }

  /** Text in one ink on the default ground. */
  public static Span of(String text, Ink ink) {
    return new Span(text, ink, Ink.NONE, false);
  }

  /** The text of a line without its looks. */
  public static String join(List<Span> line) {
    return line.stream().map(Span::text).collect(Collectors.joining());
  }
}
