package org.kibitz.notation.index;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.table.Choice;

/**
 * A way to put a query together, described without widgets. It holds no state: the front end keeps
 * the text of each field by its id, and a missing one is blank.
 */
public interface Form {
  /** How many columns the fields are laid out in. */
  int COLUMNS = 4;

  /** Its name, in a word or two. */
  String title();

  /** The fields, from left to right and top to bottom. */
  List<Field> fields();

  /**
   * The query for what is filled in.
   *
   * @param shown the position on the board, of a game of any kind, or null
   * @throws IllegalArgumentException with a message that tells the user what to fill in
   */
  Query<?> query(Map<String, String> values, @Nullable Step shown);

  /** Whether the query changes with the position on the board. */
  default boolean followsBoard(Map<String, String> values) {
    return false;
  }

  /** A picture of what is filled in, whose spots can be {@link #clicked}. */
  default Optional<Picture> picture(Map<String, String> values) {
    return Optional.empty();
  }

  /** The values that change when a spot is clicked, with the first mouse button or another. */
  default Map<String, String> clicked(Map<String, String> values, int spot, boolean first) {
    return Map.of();
  }

  /** The values that change when a button is pressed. */
  default Map<String, String> pressed(String button, @Nullable Step shown) {
    return Map.of();
  }

  /**
   * One field.
   *
   * @param hint an example of its text
   * @param choices what a list offers; the first holds until another is chosen
   * @param span how many columns it takes
   */
  record Field(String id, String label, Type type, String hint, List<Choice> choices, int span) {
    /** A line of text. */
    public static Field text(String id, String label, String hint, int span) {
      return new Field(id, label, Type.TEXT, hint, List.of(), span);
    }

    /** A list to choose from. */
    public static Field choice(String id, String label, List<Choice> choices, int span) {
      return new Field(id, label, Type.CHOICE, "", choices, span);
    }

    /** A tick box, whose value is blank unless it is ticked. */
    public static Field toggle(String id, String label, int span) {
      return new Field(id, label, Type.TOGGLE, "", List.of(), span);
    }

    /** A button. */
    public static Field button(String id, String label, int span) {
      return new Field(id, label, Type.BUTTON, "", List.of(), span);
    }

    /** Its text among a form's values. */
    public String in(Map<String, String> values) {
      return values.getOrDefault(id, choices.isEmpty() ? "" : choices.getFirst().value()).strip();
    }
  }

  /** How a field is shown. */
  enum Type {
    TEXT,
    CHOICE,
    TOGGLE,
    BUTTON
  }
}
