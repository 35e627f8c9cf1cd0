package org.kibitz.ui.parts;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** What the board shows before a game is chosen. */
final class WelcomePage extends Composite {
  WelcomePage(Composite parent, Desk desk) {
    super(parent, SWT.NONE);
    setLayout(new GridLayout());
    var box = new Composite(this, SWT.NONE);
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).grab(true, true).applyTo(box);
    GridLayoutFactory.fillDefaults().spacing(0, 14).applyTo(box);
    var centred = GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER);
    var logo = new Label(box, SWT.NONE);
    logo.setImage(Swt.image(logo, Swt.icon("kibitz")));
    var title = new Label(box, SWT.NONE);
    title.setText("Choose a game to study");
    title.setFont(Swt.font(title, SWT.BOLD, 5));
    var advice = new Label(box, SWT.CENTER);
    String endings = "." + String.join(", .", desk.library().kinds().endings());
    advice.setText(
        "Pick a file under Collections, or open your own ("
            + endings
            + ").\n"
            + "You can also drop files here, or paste a game, a position or a link.\n"
            + "Kibitz reads files where they are, and changes none unasked.");
    var buttons = new Composite(box, SWT.NONE);
    RowLayoutFactory.fillDefaults().spacing(8).applyTo(buttons);
    for (String id : List.of("openFolder", "openFile", "paste", "help")) {
      Verb verb = desk.extensions().verb(id);
      var button = new Button(buttons, SWT.PUSH);
      button.setText(verb.label().replace("&", ""));
      button.setToolTipText(verb.keyTextIn(desk.host()));
      button.addListener(SWT.Selection, _ -> verb.run(desk));
    }
    Stream.of(box.getChildren()).forEach(centred::applyTo);
  }
}
