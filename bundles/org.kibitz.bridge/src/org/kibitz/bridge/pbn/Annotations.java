package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.RemarksDraft;

/** Reads what may follow a call or card: suffixes, note marks, glyphs and comments. */
final class Annotations {

  private final Section section;
  private final boolean ofCalls;
  private final Map<Integer, String> notes = new LinkedHashMap<>();
  private final Set<Integer> cited = new HashSet<>();
  private RemarksDraft opening = new RemarksDraft();
  private boolean keepsText;

  Annotations(Section section, boolean ofCalls) {
    this.section = section;
    this.ofCalls = ofCalls;
  }

  /** Starts a game. */
  void clear(boolean keepText) {
    keepsText = keepText;
    if (keepText) {
      notes.clear();
      cited.clear();
      opening = new RemarksDraft();
    }
  }

  /** Takes the value of a Note tag. */
  void define(String note) {
    int colon = note.indexOf(':');
    int number = colon < 0 ? -1 : Tricks.number(note.substring(0, colon).trim());
    if (number < 0 || notes.containsKey(number)) {
      opening.comment(Prose.withSymbols(note, '\\'));
    } else {
      // Notes that came from Bridge Base Online keep its way of writing suits.
      String text = Prose.withSymbols(note.substring(colon + 1).trim(), '!');
      notes.put(number, Prose.withSymbols(text, '\\'));
    }
  }

  /** The comments before the first call or card, and the notes that nothing cites. */
  List<String> unattached() {
    List<String> comments = new ArrayList<>(opening.comments());
    for (Map.Entry<Integer, String> note : notes.entrySet()) {
      if (!cited.contains(note.getKey())) {
        comments.add(note.getValue());
      }
    }
    return comments;
  }

  /** Reads the annotation that starts with this byte, if one does, onto the latest call or card. */
  boolean read(int letter, @Nullable RemarksDraft latest) {
    RemarksDraft target = latest == null ? opening : latest;
    switch (letter) {
      case '{', ';' -> comment(target);
      case '=' -> noteMark(target, latest != null);
      case '!', '?' -> suffix(target);
      case '$' -> glyph(target);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void comment(RemarksDraft target) {
    String comment = section.comment();
    if (keepsText) {
      target.comment(comment);
    }
  }

  private void noteMark(RemarksDraft target, boolean attached) {
    section.take('=');
    int number = section.number();
    section.take('=');
    if (keepsText && attached) {
      cited.add(number);
      String note = notes.getOrDefault(number, "");
      if (ofCalls) {
        target.alert();
        target.explain(note);
      } else {
        target.note(note);
      }
    }
  }

  private void glyph(RemarksDraft target) {
    section.take('$');
    int number = section.number();
    if (keepsText) {
      target.glyph(number);
    }
  }

  private void suffix(RemarksDraft target) {
    int from = section.at++;
    if (!section.take('!')) {
      section.take('?');
    }
    if (keepsText) {
      int index = Remarks.SUFFIXES.indexOf(section.text(from, section.at));
      // The standard's "!" praises a call, but programs that set it apart mean an alert.
      if (ofCalls && index == 0 && section.bytes[from - 1] == ' ') {
        target.alert();
      } else {
        target.glyph(index + 1 + (ofCalls ? 0 : Remarks.SUFFIXES.size()));
      }
    }
  }

  /** Reads the irregularity mark at the cursor. */
  Irregularity irregularity() {
    section.take('^');
    for (Irregularity irregularity : Irregularity.values()) {
      String mark = irregularity.mark();
      if (!mark.isEmpty()
          && (section.take(mark.charAt(1))
              || section.take(Character.toLowerCase(mark.charAt(1))))) {
        return irregularity;
      }
    }
    return Irregularity.NONE;
  }
}
