package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.Decoder;

/**
 * The tag values of the current game, with what it takes from earlier ones: {@code #} and {@code
 * ##} (PBN §4.8), and the deal that a match's second table leaves out.
 *
 * <p>Archives that leave out the deal also give the event and each table's names only when they
 * change, so in and after such a game those are carried on too.
 */
final class TagValues {
  private static final byte[] EMPTY = {};
  private static final int SEATS = 4;

  /** The slots after the named ones hold the players of the first table, then the second. */
  private static final int TABLES = TagNames.OTHER + 1;

  private static final int SLOTS = TABLES + 2 * SEATS;
  private static final int[] OF_THE_DEAL = {
    TagNames.BOARD, TagNames.DEALER, TagNames.VULNERABLE, TagNames.DEAL
  };
  private static final int[] OF_THE_EVENT = {
    TagNames.EVENT,
    TagNames.SITE,
    TagNames.DATE,
    TagNames.SCORING,
    TagNames.STAGE,
    TagNames.HOME_TEAM,
    TagNames.VISIT_TEAM
  };

  private final Slot[] slots = new Slot[SLOTS];
  private final List<Slot> used = new ArrayList<>();
  private int game = 1;
  private boolean dealKnown;
  private boolean secondTable;
  private boolean looksBack;
  private int stickyTags;

  /** The latest value of one tag. */
  static final class Slot {
    private final int id;
    byte[] bytes = EMPTY;
    int length;

    /** The lexer's number of the tag, if the current game has it. */
    private int tag;

    private int writtenIn;
    private int holdsIn;
    private boolean sticky;
    private @Nullable Saved saved;

    private Slot(int id) {
      this.id = id;
    }

    private void set(byte[] source, int from, int to) {
      length = to - from;
      if (length > bytes.length) {
        bytes = new byte[Math.max(length, 2 * bytes.length)];
      }
      System.arraycopy(source, from, bytes, 0, length);
      saved = null;
    }
  }

  private record Saved(int id, byte[] value, boolean sticky, boolean held) {}

  /** The values after some game. */
  record Snapshot(List<Saved> values, boolean dealKnown, boolean secondTable) {
    static final Snapshot START = new Snapshot(List.of(), false, false);
  }

  TagValues(Snapshot snapshot) {
    for (Saved saved : snapshot.values()) {
      Slot slot = slot(saved.id());
      slot.set(saved.value(), 0, saved.value().length);
      stick(slot, saved.sticky());
      slot.holdsIn = saved.held() ? game : 0;
      slot.saved = saved;
    }
    dealKnown = snapshot.dealKnown();
    secondTable = snapshot.secondTable();
  }

  /** Shares each value that is unchanged with the snapshot before. */
  Snapshot snapshot() {
    List<Saved> values = new ArrayList<>(used.size());
    for (Slot slot : used) {
      Saved saved = slot.saved;
      boolean held = slot.holdsIn == game;
      if (saved == null || saved.held() != held) {
        byte[] value = saved == null ? Arrays.copyOf(slot.bytes, slot.length) : saved.value();
        saved = new Saved(slot.id, value, slot.sticky, held);
        slot.saved = saved;
      }
      values.add(saved);
    }
    return new Snapshot(values, dealKnown, secondTable);
  }

  private Slot slot(int id) {
    Slot slot = slots[id];
    if (slot == null) {
      slot = new Slot(id);
      slots[id] = slot;
      used.add(slot);
    }
    return slot;
  }

  /** Moves on to the game that the lexer is at. */
  void take(PbnLexer lexer) {
    game++;
    boolean afterSecondTable = secondTable;
    secondTable = dealKnown && repeatsDeal(lexer);
    if (secondTable && !afterSecondTable) {
      rememberPlayers(game - 1, TABLES);
    }
    looksBack = secondTable || afterSecondTable;
    if (looksBack) {
      carry(OF_THE_EVENT);
    }
    for (int tag = 0; tag < lexer.tags(); tag++) {
      int id = lexer.id(tag);
      if (id != TagNames.NOTE && id != TagNames.OTHER) {
        write(slot(id), lexer, tag);
      }
    }
    if (secondTable) {
      carry(OF_THE_DEAL);
      recallPlayers(TABLES + SEATS);
      rememberPlayers(game, TABLES + SEATS);
    } else if (afterSecondTable) {
      recallPlayers(TABLES);
    }
    Slot deal = find(TagNames.DEAL);
    dealKnown = deal != null && deal.length > 1;
  }

  /** Whether the game was bid or played, and names no deal and no other board. */
  private boolean repeatsDeal(PbnLexer lexer) {
    if (lexer.has(TagNames.DEAL) || !lexer.has(TagNames.CONTRACT) && !lexer.has(TagNames.AUCTION)) {
      return false;
    }
    for (int tag = 0; tag < lexer.tags() && lexer.has(TagNames.BOARD); tag++) {
      if (lexer.id(tag) == TagNames.BOARD) {
        Slot before = slot(TagNames.BOARD);
        String number = Decoder.UTF_8.decode(before.bytes, 0, before.length);
        return Tricks.number(number) > 0 && number.equals(lexer.value(tag, Decoder.UTF_8));
      }
    }
    return !lexer.has(TagNames.DEALER) && !lexer.has(TagNames.VULNERABLE);
  }

  private void write(Slot slot, PbnLexer lexer, int tag) {
    if (slot.writtenIn == game) {
      return;
    }
    slot.writtenIn = game;
    slot.holdsIn = game;
    slot.tag = tag;
    byte[] bytes = lexer.bytes();
    int from = lexer.valueStart(tag);
    int to = lexer.valueEnd(tag);
    boolean marked = from < to && bytes[from] == '#';
    if (marked && to - from == 1) {
      looksBack = true;
    } else {
      stick(slot, marked && bytes[from + 1] == '#');
      slot.set(bytes, slot.sticky ? from + 2 : from, to);
    }
  }

  private void stick(Slot slot, boolean sticky) {
    if (slot.sticky != sticky) {
      slot.sticky = sticky;
      stickyTags += sticky ? 1 : -1;
    }
  }

  /** Whether any value may come from an earlier game. */
  boolean inherits() {
    return looksBack || stickyTags > 0;
  }

  private void carry(int[] ids) {
    for (int id : ids) {
      Slot slot = slots[id];
      if (slot != null && slot.holdsIn == game - 1) {
        slot.holdsIn = game;
      }
    }
  }

  private void rememberPlayers(int ofGame, int table) {
    for (int seat = 0; seat < SEATS; seat++) {
      Slot player = slot(TagNames.WEST + seat);
      slot(table + seat).set(player.bytes, 0, player.holdsIn == ofGame ? player.length : 0);
    }
  }

  /** A game that names nobody has the players last seen at its table. */
  private void recallPlayers(int table) {
    for (int id = TagNames.WEST; id <= TagNames.SOUTH; id++) {
      if (find(id) != null) {
        return;
      }
    }
    for (int seat = 0; seat < SEATS; seat++) {
      Slot before = slot(table + seat);
      if (before.length > 0) {
        Slot player = slot(TagNames.WEST + seat);
        player.set(before.bytes, 0, before.length);
        player.holdsIn = game;
      }
    }
  }

  /** The value that a tag has in this game, or null. */
  @Nullable
  Slot find(int id) {
    Slot slot = slots[id];
    return slot != null && (slot.holdsIn == game || slot.sticky) ? slot : null;
  }

  /** The lexer's number of the game's first tag of this name, or -1 if it is not written there. */
  int tag(int id) {
    Slot slot = slots[id];
    return slot != null && slot.writtenIn == game ? slot.tag : -1;
  }

  /** The value as text; empty if the game has none. */
  String text(int id, Decoder decoder) {
    Slot slot = find(id);
    return slot == null ? "" : Strings.unescape(decoder.decode(slot.bytes, 0, slot.length));
  }
}
