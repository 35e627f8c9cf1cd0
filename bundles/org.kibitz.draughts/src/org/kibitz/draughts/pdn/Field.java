package org.kibitz.draughts.pdn;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.Bytes;

/** The tags that Kibitz understands, under the names that files give them in any letter case. */
public enum Field {
  EVENT("Event", "Evento", "Evenement", "Tournoi", "Torneo", "Toernooi", "Turnier", "Dati"),
  SITE("Site", "Lieu", "Luogo", "Plaats", "Ort"),
  DATE("Date", "Data", "Datum", "Anno", "Fecha"),
  ROUND("Round", "Ronde", "Runde", "Turno"),
  WHITE("White", "Bianco", "Blanc", "Blancs", "Wit", "Weiss", "Blancas", "Brancas"),
  BLACK("Black", "Nero", "Noir", "Noirs", "Zwart", "Schwarz", "Negras", "Pretas", "Red"),
  WHITE_ELO("WhiteElo", "WhiteRating"),
  BLACK_ELO("BlackElo", "BlackRating"),
  RESULT("Result", "Risultato", "Resultat", "Résultat", "Resultado", "Uitslag", "Ergebnis"),
  GAME_TYPE("GameType", "Type de jeu"),
  VARIANT("Variant"),
  FEN("FEN"),
  FIRST_PLAYER("P1"),
  SECOND_PLAYER("P2"),
  FIRST_ELO("P1Elo"),
  SECOND_ELO("P2Elo");

  static final int COUNT = values().length;

  private static final long LOWER_CASE = 0x2020202020202020L;
  private static final int SLOT_BITS = 9;
  private static final long[] KEYS = new long[1 << SLOT_BITS];
  private static final @Nullable Field[] FIELDS = new @Nullable Field[KEYS.length];

  static {
    for (Field field : values()) {
      for (String name : field.names) {
        field.register(name.getBytes(StandardCharsets.UTF_8));
        field.register(name.getBytes(StandardCharsets.ISO_8859_1));
      }
    }
  }

  private final String[] names;

  Field(String... names) {
    this.names = names;
  }

  /** The name that PDN gives it. */
  public String standardName() {
    return names[0];
  }

  /** The field that a tag's name stands for, if any. */
  static @Nullable Field named(byte[] bytes, int from, int to) {
    return from == to ? null : FIELDS[slot(key(bytes, from, to))];
  }

  private void register(byte[] name) {
    long key = key(Arrays.copyOf(name, name.length + Long.BYTES), 0, name.length);
    int slot = slot(key);
    KEYS[slot] = key;
    FIELDS[slot] = this;
  }

  /** A name of up to eight bytes is its own key, and a longer one is hashed. */
  private static long key(byte[] bytes, int from, int to) {
    long key = 0;
    int at = from;
    for (; to - at > Long.BYTES; at += Long.BYTES) {
      key = (key ^ (Bytes.word(bytes, at) | LOWER_CASE)) * 0x9E3779B97F4A7C15L;
    }
    return key ^ (Bytes.word(bytes, at) | LOWER_CASE) << Byte.SIZE * (Long.BYTES - (to - at));
  }

  private static int slot(long key) {
    int slot = (int) ((key ^ key >>> 29) * 0x9E3779B97F4A7C15L >>> Long.SIZE - SLOT_BITS);
    while (KEYS[slot] != key && KEYS[slot] != 0) {
      slot = (slot + 1) % KEYS.length;
    }
    return slot;
  }
}
