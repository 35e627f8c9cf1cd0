package org.kibitz.bridge.solver.analysis;

import java.util.List;

/** The part of the game in which a card is played. */
public enum Role {
  /** The opening lead. */
  LEAD("On lead"),
  /** Any card from declarer's hand or dummy's. */
  DECLARER("As declarer"),
  /** Any defender's card after the opening lead. */
  DEFENCE("In defence");

  /** The three roles. */
  public static final List<Role> ALL = List.of(LEAD, DECLARER, DEFENCE);

  private final String title;

  Role(String title) {
    this.title = title;
  }

  /** A heading for the tricks lost in this role. */
  public String title() {
    return title;
  }
}
