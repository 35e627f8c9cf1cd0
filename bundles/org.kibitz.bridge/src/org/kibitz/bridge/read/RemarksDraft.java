package org.kibitz.bridge.read;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Remarks;

/** Gathers the {@link Remarks} on one call or card. */
public final class RemarksDraft {
  private final List<String> notes = new ArrayList<>();
  private final List<Integer> glyphs = new ArrayList<>();
  private final List<String> comments = new ArrayList<>();
  private boolean alert;

  /** The remarks of a draft, or none if there is no draft. */
  static Remarks finish(@Nullable RemarksDraft draft) {
    if (draft == null) {
      return Remarks.NONE;
    }
    return new Remarks(draft.alert, String.join("; ", draft.notes), draft.glyphs, draft.comments);
  }

  public void alert() {
    alert = true;
  }

  /** Adds a call's explanation, which may say no more than that it was alerted. */
  public void explain(String text) {
    if (Remarks.BARE_ALERT.equalsIgnoreCase(text.replace(".", ""))) {
      alert();
    } else {
      note(text);
    }
  }

  /** Adds a note, unless it is empty. */
  public void note(String text) {
    if (!text.isEmpty() && notes.size() < Remarks.MAX_NOTES) {
      notes.add(text);
    }
  }

  public void glyph(int number) {
    glyphs.add(number);
  }

  public void comment(String text) {
    comments.add(text);
  }

  public List<String> comments() {
    return comments;
  }
}
