package org.kibitz.ui.verbs;

import static org.kibitz.ui.Verb.Place.EDIT;
import static org.kibitz.ui.Verb.Place.FILE;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameWriter;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.Opening;
import org.kibitz.ui.Verb;
import org.kibitz.ui.saving.Diagrams;
import org.kibitz.ui.saving.Exporting;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Library;

/** Opening, exporting and looking after collections. */
public final class FileVerbs implements Verb.Provider {
  @Override
  public List<Verb> verbs() {
    return List.of(
        Verb.of(
                "openGames",
                FILE,
                0,
                "Open &Games",
                desk -> selectedFile(desk).ifPresent(new Opening(desk)::file))
            .withKey("M3+K")
            .when(desk -> selectedFile(desk).isPresent()),
        Verb.of("openFolder", FILE, 0, "Open &Folder…", FileVerbs::openFolder)
            .withKey("M1+M2+O")
            .withIcon(Swt.icon("folder")),
        Verb.of("openFile", FILE, 0, "&Open File…", FileVerbs::openFile)
            .withKey("M1+O")
            .withIcon(Swt.icon("games")),
        Verb.of("export", FILE, 10, "&Export Games…", desk -> new Exporting(desk).export())
            .withKey("M1+E")
            .withIcon(Swt.icon("export"))
            .when(FileVerbs::hasRows),
        Verb.of(
                "print",
                FILE,
                10,
                "Prin&t Games…",
                desk -> new Exporting(desk).print("a page to print", all -> all))
            .withKey("M1+P")
            .withIcon(Swt.icon("print"))
            .when(FileVerbs::hasRows),
        Verb.of("saveDiagram", FILE, 10, "Save &Diagram…", Diagrams::save)
            .when(desk -> desk.picture().isPresent()),
        Verb.of("check", FILE, 20, "&Check File", desk -> desk.host().showPart(Host.PROBLEMS, true))
            .withKey("F8")
            .withIcon(Swt.icon("problems")),
        Verb.of("refresh", FILE, 30, "Refres&h", desk -> desk.library().refresh()).withKey("F5"),
        Verb.of("remove", FILE, 30, "Re&move Collection…", FileVerbs::remove)
            .when(desk -> selected(desk).isPresent()),
        Verb.of("properties", FILE, 30, "File &Properties…", FilePropertiesDialog::show)
            .withKey("M3+CR")
            .when(desk -> desk.file().isPresent()),
        Verb.of("copyGame", EDIT, 0, "&Copy Game", FileVerbs::copyGame)
            .withKey("M1+M2+C")
            .when(FileVerbs::hasGame),
        Verb.of("paste", EDIT, 0, "&Paste Game", FileVerbs::paste)
            .withKey("M1+V")
            .withIcon(Swt.icon("paste")),
        Verb.of(
                "filter",
                EDIT,
                10,
                "Fi&lter Games",
                desk -> desk.tab().get().ifPresent(GameTab::focusFilter))
            .withKey("M1+L")
            .when(desk -> desk.tab().get().isPresent()),
        Verb.of("preferences", EDIT, Verb.LAST_GROUP, "P&references…", PreferencesDialog::show)
            .withKey("M1+,"));
  }

  private static boolean hasGame(Desk desk) {
    return desk.chosen().get().isPresent();
  }

  private static boolean hasRows(Desk desk) {
    return desk.tab().get().filter(tab -> tab.shown().size() > 0).isPresent();
  }

  private static Optional<Path> selectedFile(Desk desk) {
    return selected(desk).filter(IFile.class::isInstance).map(Library::path);
  }

  private static void openFolder(Desk desk) {
    var dialog = new DirectoryDialog(desk.shell());
    dialog.setText("Open Folder");
    dialog.openDialog().ifPresent(name -> new Opening(desk).paths(List.of(Path.of(name))));
  }

  private static void openFile(Desk desk) {
    var dialog = new FileDialog(desk.shell(), SWT.OPEN | SWT.MULTI);
    var patterns = new StringJoiner(";");
    for (String ending : desk.library().kinds().endings()) {
      patterns
          .add("*." + ending)
          .add("*." + ending.toUpperCase(Locale.ROOT))
          .add("*." + ending + ".gz");
    }
    dialog.setText("Open File");
    dialog.setFilterNames(new String[] {"Games and deals", "All files"});
    dialog.setFilterExtensions(new String[] {patterns.toString(), "*"});
    if (dialog.open() != null) {
      Path folder = Path.of(dialog.getFilterPath());
      new Opening(desk).paths(Stream.of(dialog.getFileNames()).map(folder::resolve).toList());
    }
  }

  /** In a field, the same key pastes text as it does anywhere. */
  private static void paste(Desk desk) {
    if (desk.shell().getDisplay().getFocusControl() instanceof Text field) {
      field.paste();
    } else {
      new Opening(desk).paste();
    }
  }

  private static Optional<IResource> selected(Desk desk) {
    return desk.selection()
        .filter(resource ->
            desk.library().collections().stream()
                .anyMatch(link -> link.getProject().equals(resource.getProject())));
  }

  private static void remove(Desk desk) {
    IResource member = selected(desk).orElseThrow();
    String name = Swt.label(member.getProject().getName());
    String question = "Remove " + name + " from the collections? Its files stay where they are.";
    if (MessageDialog.openConfirm(desk.shell(), "Remove Collection", question)) {
      Library library = desk.library();
      desk.work("Remove Collection", _ -> library.remove(member));
    }
  }

  private static void copyGame(Desk desk) {
    Desk.Chosen chosen = desk.chosen().get().orElseThrow();
    GameKind kind = chosen.games().kind();
    desk.work(
        "Copy Game",
        _ -> {
          var text = new StringWriter();
          GameWriter writer = kind.writer(kind.endings().getFirst(), text);
          writer.write(chosen.game());
          writer.finish();
          desk.later(() -> {
            desk.copy(text.toString());
            desk.say("Copied the game as " + kind.endings().getFirst().toUpperCase(Locale.ROOT));
          });
        });
  }
}
