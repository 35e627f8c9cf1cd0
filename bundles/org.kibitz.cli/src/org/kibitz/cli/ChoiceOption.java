package org.kibitz.cli;

import java.util.List;
import org.apache.commons.cli.Option;

/** An option whose usual values are known, so that a shell can complete them. */
final class ChoiceOption extends Option {
  private static final long serialVersionUID = 1L;

  private final String[] choices;

  ChoiceOption(String name, String value, String description, List<String> choices) {
    super(null, name, true, description);
    setArgName(value);
    this.choices = choices.toArray(String[]::new);
  }

  /** The usual values of any option, with spaces between; empty if there are none. */
  static String choices(Option option) {
    return option instanceof ChoiceOption known ? String.join(" ", known.choices) : "";
  }
}
