package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.Decoder;

/**
 * The tag values of the current game, with what it takes from earlier ones: {@code #} and {@code
 * ##} (PBN §4.8), and the deal that a match's second table leaves out.
 *
 * <p>Archives that leave out the deal also give the event and each table's names only when they
 * change, so in and after such a game those are carried on too.
 *
 * <p>Any value may be asked for by a later game, and few are. So a value is only a range of the
 * lexer's buffer until {@link #detach} says that the buffer is about to move.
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

  private final PbnLexer lexer;

  /** A value's range in the lexer's buffer; if the start is -1, it is the slot's copy instead. */
  private final int[] starts = new int[SLOTS];

  private final int[] lengths = new int[SLOTS];
  private final byte[][] copies = new byte[SLOTS][];

  /** The last game in which a value held, and the last that had the tag itself. */
  private final int[] holdsIn = new int[SLOTS];

  private final int[] writtenIn = new int[SLOTS];

  /** The lexer's number of the tag in that game. */
  private final int[] tags = new int[SLOTS];

  private final boolean[] sticky = new boolean[SLOTS];
  private int stickyTags;
  private int game = 1;
  private boolean dealKnown;
  private boolean secondTable;
  private boolean looksBack;

  private record Saved(int id, byte[] value, boolean sticky, boolean held) {}

  /** The values after some game. */
  record Snapshot(List<Saved> values, boolean dealKnown, boolean secondTable) {
    static final Snapshot START = new Snapshot(List.of(), false, false);
  }

  TagValues(PbnLexer lexer, Snapshot snapshot) {
    this.lexer = lexer;
    for (Saved saved : snapshot.values()) {
      int id = saved.id();
      starts[id] = -1;
      copies[id] = saved.value();
      lengths[id] = saved.value().length;
      holdsIn[id] = saved.held() ? game : 0;
      stick(id, saved.sticky());
    }
    dealKnown = snapshot.dealKnown();
    secondTable = snapshot.secondTable();
  }

  /** Copies the values that lie in the lexer's buffer. */
  void detach() {
    for (int id = 0; id < SLOTS; id++) {
      if (lengths[id] > 0 && starts[id] >= 0) {
        copies[id] = Arrays.copyOfRange(lexer.bytes(), starts[id], starts[id] + lengths[id]);
        starts[id] = -1;
      }
    }
  }

  Snapshot snapshot() {
    detach();
    List<Saved> values = new ArrayList<>();
    for (int id = 0; id < SLOTS; id++) {
      if (lengths[id] > 0 || sticky[id] || holdsIn[id] == game) {
        values.add(
            new Saved(id, lengths[id] == 0 ? EMPTY : copies[id], sticky[id], holdsIn[id] == game));
      }
    }
    return new Snapshot(values, dealKnown, secondTable);
  }

  /** Moves on to the game that the lexer is at. */
  void take() {
    game++;
    boolean afterSecondTable = secondTable;
    secondTable = dealKnown && repeatsDeal();
    if (secondTable && !afterSecondTable) {
      rememberPlayers(game - 1, TABLES);
    }
    looksBack = secondTable || afterSecondTable;
    if (looksBack) {
      carry(OF_THE_EVENT);
    }
    for (int tag = 0; tag < lexer.tags(); tag++) {
      int id = lexer.id(tag);
      if (writtenIn[id] != game && id != TagNames.NOTE && id != TagNames.OTHER) {
        write(id, tag);
      }
    }
    if (secondTable) {
      carry(OF_THE_DEAL);
      recallPlayers(TABLES + SEATS);
      rememberPlayers(game, TABLES + SEATS);
    } else if (afterSecondTable) {
      recallPlayers(TABLES);
    }
    dealKnown = length(TagNames.DEAL) > 1;
  }

  /** Whether the game was bid or played, and names no deal and no other board. */
  private boolean repeatsDeal() {
    if (isWritten(TagNames.DEAL) || !isWritten(TagNames.CONTRACT) && !isWritten(TagNames.AUCTION)) {
      return false;
    }
    int board = lexer.find(TagNames.BOARD);
    if (board < 0) {
      return !isWritten(TagNames.DEALER) && !isWritten(TagNames.VULNERABLE);
    }
    String number =
        holdsIn[TagNames.BOARD] == game - 1 ? decode(TagNames.BOARD, Decoder.UTF_8) : "";
    return Tricks.number(number.trim()) > 0
        && number.trim().equals(lexer.value(board, Decoder.UTF_8).trim());
  }

  private boolean isWritten(int id) {
    return lexer.find(id) >= 0;
  }

  private void write(int id, int tag) {
    writtenIn[id] = game;
    holdsIn[id] = game;
    tags[id] = tag;
    byte[] bytes = lexer.bytes();
    int from = lexer.valueStart(tag);
    int to = lexer.valueEnd(tag);
    boolean marked = bytes[from] == '#';
    if (marked && to - from == 1) {
      looksBack = true;
    } else {
      stick(id, marked && bytes[from + 1] == '#');
      starts[id] = sticky[id] ? from + 2 : from;
      lengths[id] = to - starts[id];
    }
  }

  private void stick(int id, boolean stays) {
    if (sticky[id] != stays) {
      sticky[id] = stays;
      stickyTags += stays ? 1 : -1;
    }
  }

  private void carry(int[] ids) {
    for (int id : ids) {
      if (holdsIn[id] == game - 1) {
        holdsIn[id] = game;
      }
    }
  }

  private void copy(int from, int to) {
    starts[to] = starts[from];
    lengths[to] = lengths[from];
    copies[to] = copies[from];
  }

  private void rememberPlayers(int ofGame, int table) {
    for (int seat = 0; seat < SEATS; seat++) {
      copy(TagNames.WEST + seat, table + seat);
      if (holdsIn[TagNames.WEST + seat] != ofGame) {
        lengths[table + seat] = 0;
      }
    }
  }

  /** A game that names nobody has the players last seen at its table. */
  private void recallPlayers(int table) {
    for (int id = TagNames.WEST; id <= TagNames.SOUTH; id++) {
      if (has(id)) {
        return;
      }
    }
    for (int seat = 0; seat < SEATS; seat++) {
      if (lengths[table + seat] > 0) {
        copy(table + seat, TagNames.WEST + seat);
        holdsIn[TagNames.WEST + seat] = game;
      }
    }
  }

  /** Whether any value may come from an earlier game. */
  boolean inherits() {
    return looksBack || stickyTags > 0;
  }

  /** Whether a tag has a value in this game. */
  boolean has(int id) {
    return holdsIn[id] == game || sticky[id];
  }

  /** The length of a tag's value, 0 if it has none. */
  int length(int id) {
    return has(id) ? lengths[id] : 0;
  }

  /** The array that holds a value that is not empty. */
  byte[] bytes(int id) {
    return starts[id] < 0 ? copies[id] : lexer.bytes();
  }

  /** Where in that array the value starts. */
  int start(int id) {
    return Math.max(starts[id], 0);
  }

  /** The byte at a place in a value. */
  byte at(int id, int index) {
    return bytes(id)[start(id) + index];
  }

  /** The lexer's number of the game's first tag of this name, or -1 if it is not written there. */
  int tag(int id) {
    return writtenIn[id] == game ? tags[id] : -1;
  }

  /** The value as text; empty if the game has none. */
  String text(int id, Decoder decoder) {
    return has(id) ? decode(id, decoder) : "";
  }

  private String decode(int id, Decoder decoder) {
    return lengths[id] == 0
        ? ""
        : Tag.unescape(decoder.decode(bytes(id), start(id), start(id) + lengths[id]));
  }
}
