package org.kibitz.benchmarks;

/** The sorts of generated file. Short games have four plies, and short deals no play. */
enum Format {
  PDN("pdn", "PDN games"),
  SHORT_PDN("pdn", "short PDN games"),
  PBN("pbn", "PBN deals"),
  SHORT_PBN("pbn", "short PBN deals"),
  LIN("lin", "LIN deals");

  private final String ending;
  private final String games;

  Format(String ending, String games) {
    this.ending = ending;
    this.games = games;
  }

  String ending() {
    return ending;
  }

  /** What the table calls its games. */
  String games() {
    return games;
  }

  boolean isBridge() {
    return this != PDN && this != SHORT_PDN;
  }

  boolean isShort() {
    return this == SHORT_PDN || this == SHORT_PBN;
  }
}
