package org.kibitz.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.bindings.keys.SWTKeySupport;
import org.eclipse.swt.widgets.Event;

/**
 * Something that a user can ask for. Menus, the toolbar, the list of commands, help and the board's
 * keys are all made from verbs, in the standalone workbench and in an IDE alike.
 *
 * @param group verbs of a menu are ordered by this, with a line between groups
 * @param label with {@code &} before its mnemonic
 * @param key as JFace writes one, such as {@code M1+O}, or empty. One without a modifier, other
 *     than a function key, works only while the board has the keyboard, where it is no typing.
 * @param icon the address of an image, or empty. It puts the verb on the window's toolbar, unless
 *     its key is the board's.
 */
public record Verb(
    String id,
    Place menu,
    int group,
    String label,
    String key,
    String icon,
    Predicate<Desk> enabled,
    Consumer<Desk> action) {

  /** The group, last in any menu, of verbs that concern the program rather than games. */
  public static final int LAST_GROUP = 90;

  /** The menus. */
  public enum Place {
    FILE("&File"),
    EDIT("&Edit"),
    GAME("&Game"),
    VIEW("&View"),
    HELP("&Help");

    private final String label;

    Place(String label) {
      this.label = label;
    }

    /** The menu's label, with its mnemonic. */
    public String label() {
      return label;
    }
  }

  /** Gives verbs to the workbench, as a declarative service. */
  public interface Provider {
    /** Its verbs. Making them must be quick. */
    List<Verb> verbs();
  }

  /** A verb that is always enabled, without a key or an icon. */
  public static Verb of(String id, Place menu, int group, String label, Consumer<Desk> action) {
    return new Verb("org.kibitz." + id, menu, group, label, "", "", _ -> true, action);
  }

  /** The same with a key. */
  public Verb withKey(String stroke) {
    return new Verb(id, menu, group, label, stroke, icon, enabled, action);
  }

  /** The same with an icon. */
  public Verb withIcon(String address) {
    return new Verb(id, menu, group, label, key, address, enabled, action);
  }

  /** The same, enabled only when the test passes. */
  public Verb when(Predicate<Desk> test) {
    return new Verb(id, menu, group, label, key, icon, test, action);
  }

  /** The label without its mnemonic and dots. */
  public String name() {
    return label.replace("&", "").replace("…", "");
  }

  /** Whether the key belongs to the board rather than to the whole window. */
  public boolean isBoardKey() {
    return !key.isEmpty() && !key.matches("M\\d\\+.*|F\\d+");
  }

  /** The key as this platform's users write it. */
  public String keyText() {
    return key.isEmpty() ? "" : SWTKeySupport.getKeyFormatterForPlatform().format(stroke());
  }

  /** The same, but empty where the key is an IDE's. */
  public String keyTextIn(Host host) {
    return host.isStandalone() || isBoardKey() ? keyText() : "";
  }

  /** Whether a key event is this verb's key. */
  public boolean isPressed(Event event) {
    int pressed = SWTKeySupport.convertEventToUnmodifiedAccelerator(event);
    return !key.isEmpty() && stroke().equals(SWTKeySupport.convertAcceleratorToKeyStroke(pressed));
  }

  /** Does it, if it is enabled. */
  public void run(Desk desk) {
    if (enabled.test(desk)) {
      action.accept(desk);
    }
  }

  private KeyStroke stroke() {
    try {
      return KeyStroke.getInstance(key);
    } catch (ParseException e) {
      throw new IllegalStateException(id + " has the unknown key " + key, e);
    }
  }
}
