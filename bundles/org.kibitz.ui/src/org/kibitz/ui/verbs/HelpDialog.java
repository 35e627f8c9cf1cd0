package org.kibitz.ui.verbs;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.kibitz.ui.Desk;
import org.kibitz.ui.HelpTopic;
import org.kibitz.ui.Verb;

/** How to use the workbench, with every key. */
final class HelpDialog extends Dialog {
  private static final List<HelpTopic> TOPICS =
      List.of(
          new HelpTopic(
              "Collections",
"""
Open a folder or a file, or drop it on the window. Kibitz remembers it and follows \
changes on the disk. Selecting a file previews its table; Enter keeps the table in a \
tab. Removing a collection leaves its files alone.\
"""),
          new HelpTopic(
              "The table of games",
"""
Type in a field above the table to narrow it, and click a heading to sort. Enter \
moves to the board, and Esc comes back. Export and Print take the selected games if \
there are several, else all those shown.\
"""),
          new HelpTopic(
              "The board",
"""
Step with the arrow keys or click a move. Click a piece or a card to try a move of \
your own; R returns to the game. Check File lists all that is wrong in a file. If \
names look wrong, set the character set in File Properties.\
"""),
          new HelpTopic(
              "Finding games",
"""
Find Games searches all collections as you type: players, event, place, date, result \
and comments. Its first list adds a position, a pattern or a kind of hand.\
"""));

  private final Desk desk;

  private HelpDialog(Desk desk) {
    super(desk.shell());
    this.desk = desk;
  }

  static void show(Desk desk) {
    new HelpDialog(desk).open();
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, IDialogConstants.CLOSE_LABEL, true);
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Kibitz Help");
    var text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setMargins(18, 14, 18, 14);
    text.setLineSpacing(3);
    text.setCaret(null);
    text.setTabStops(new int[] {convertWidthInCharsToPixels(22)});
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(convertWidthInCharsToPixels(84), convertHeightInCharsToPixels(28))
        .applyTo(text);
    Stream.concat(TOPICS.stream(), desk.extensions().help().stream())
        .forEach(topic -> section(text, topic.title(), topic.text()));
    section(text, "Keys on the board", keys(Verb::isBoardKey));
    if (desk.host().isStandalone()) {
      section(text, "Keys anywhere", keys(verb -> !verb.isBoardKey()));
    }
    return text;
  }

  private String keys(Predicate<Verb> wanted) {
    return desk.extensions().verbs().stream()
        .filter(verb -> !verb.key().isEmpty() && wanted.test(verb))
        .map(verb -> verb.keyText() + "\t" + verb.name())
        .collect(Collectors.joining("\n"));
  }

  private static void section(StyledText text, String heading, String body) {
    int start = text.getCharCount();
    text.append(heading + "\n" + body + "\n\n");
    text.setStyleRange(new StyleRange(start, heading.length(), null, null, SWT.BOLD));
  }
}
