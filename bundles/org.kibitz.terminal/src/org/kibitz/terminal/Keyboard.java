package org.kibitz.terminal;

import java.io.IOException;
import java.util.List;
import org.jline.utils.NonBlockingReader;

/** Names the keys that a terminal sends. A letter's name is the letter. */
final class Keyboard {
  static final String UP = "↑";
  static final String DOWN = "↓";
  static final String LEFT = "←";
  static final String RIGHT = "→";
  static final String HOME = "Home";
  static final String END = "End";
  static final String PAGE_UP = "PgUp";
  static final String PAGE_DOWN = "PgDn";
  static final String ENTER = "Enter";
  static final String ESCAPE = "Esc";
  static final String BACKSPACE = "Backspace";
  static final String TAB = "Tab";
  static final String F1 = "F1";
  static final String QUIT = "Ctrl+C";
  static final String FIND = "Ctrl+F";
  static final String REDRAW = "Ctrl+L";
  static final String ERASE_LINE = "Ctrl+U";
  static final String ERASE_WORD = "Ctrl+W";
  static final String UNKNOWN = "";

  /**
   * An escape that nothing follows within these waits is the Esc key itself. They are several, so
   * that one stall of a busy machine cannot turn an arrow key into Esc.
   */
  private static final int SEQUENCE_WAITS = 4;

  private static final int SEQUENCE_WAIT_MILLIS = 20;

  /** JLine cannot close a terminal while a read without a time limit is under way. */
  private static final int IDLE_MILLIS = 60_000;

  private static final int ESCAPE_CODE = 0x1B;
  private static final int DELETE_CODE = 0x7F;

  private final NonBlockingReader reader;

  Keyboard(NonBlockingReader reader) {
    this.reader = reader;
  }

  /** Whether a key types its name. */
  static boolean isLetter(String key) {
    return key.codePointCount(0, key.length()) == 1
        && !List.of(UP, DOWN, LEFT, RIGHT).contains(key);
  }

  /** Waits for a key. A terminal that has gone away gives {@link #QUIT}. */
  String read() throws IOException {
    int code = NonBlockingReader.READ_EXPIRED;
    while (code == NonBlockingReader.READ_EXPIRED) {
      code = reader.read(IDLE_MILLIS);
    }
    return switch (code) {
      case NonBlockingReader.EOF -> QUIT;
      case '\r', '\n' -> ENTER;
      case '\t' -> TAB;
      case '\b', DELETE_CODE -> BACKSPACE;
      case ESCAPE_CODE -> afterEscape();
      default -> letter((char) code);
    };
  }

  private String letter(char letter) throws IOException {
    if (letter < ' ') {
      return "Ctrl+" + (char) ('@' + letter);
    }
    return Character.isHighSurrogate(letter) ? "" + letter + (char) reader.read() : "" + letter;
  }

  /** Takes a whole sequence, so that the tail of an unknown key is never read as letters. */
  private String afterEscape() throws IOException {
    int next = upcoming();
    if (next != '[' && next != 'O') {
      return ESCAPE;
    }
    reader.read();
    var sequence = new StringBuilder();
    while (upcoming() >= 0) {
      int code = reader.read();
      sequence.append((char) code);
      if (code >= '@' && code != '[') {
        break;
      }
    }
    return named(sequence.toString());
  }

  /** The next character of a sequence, which stays unread; negative if none comes. */
  private int upcoming() throws IOException {
    int code = NonBlockingReader.READ_EXPIRED;
    for (int wait = 0; wait < SEQUENCE_WAITS && code == NonBlockingReader.READ_EXPIRED; wait++) {
      code = reader.peek(SEQUENCE_WAIT_MILLIS);
    }
    return code;
  }

  /** Terminals differ in these, and multiplexers do not always send what terminfo promises. */
  private static String named(String sequence) {
    return switch (sequence) {
      case "A" -> UP;
      case "B" -> DOWN;
      case "C" -> RIGHT;
      case "D" -> LEFT;
      case "H", "1~", "7~" -> HOME;
      case "F", "4~", "8~" -> END;
      case "5~" -> PAGE_UP;
      case "6~" -> PAGE_DOWN;
      case "M" -> ENTER;
      case "P", "11~", "[A" -> F1;
      default -> UNKNOWN;
    };
  }
}
