package org.kibitz.ui;

import java.util.Comparator;
import java.util.List;
import org.kibitz.notation.GameKind;

/** All that bundles add to the workbench, gathered by declarative services. */
public final class Extensions {
  private final List<Verb> verbs;
  private final List<BoardUi> boards;

  /** Takes the services found. */
  public Extensions(List<Verb.Provider> providers, List<BoardUi> boards) {
    this.boards =
        boards.stream().sorted(Comparator.comparing(board -> board.getClass().getName())).toList();
    this.verbs =
        providers.stream()
            .sorted(Comparator.comparing(provider -> provider.getClass().getName()))
            .flatMap(provider -> provider.verbs().stream())
            .sorted(Comparator.comparing(Verb::menu).thenComparing(Verb::group))
            .toList();
  }

  /** Every verb, in the order of the menus. */
  public List<Verb> verbs() {
    return verbs;
  }

  /** The verb that was made with an id, such as {@code openFile}. */
  public Verb verb(String id) {
    return verbs.stream().filter(v -> v.id().equals("org.kibitz." + id)).findFirst().orElseThrow();
  }

  /** What bundles add to the board of a kind. */
  public List<BoardUi> boards(GameKind kind) {
    return boards.stream().filter(board -> board.serves(kind)).toList();
  }

  /** What the help says of each kind. */
  public List<HelpTopic> help() {
    return boards.stream().map(BoardUi::help).toList();
  }
}
