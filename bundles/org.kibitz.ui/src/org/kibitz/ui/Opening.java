package org.kibitz.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.workspace.Library;
import org.kibitz.workspace.PastedGames;
import org.kibitz.workspace.RecentFiles;

/** The ways in which games come into a window: by path, by paste and by drop. */
public final class Opening {
  /** The topic of the event that asks the navigator to select the resource that it carries. */
  public static final String REVEAL = "org/kibitz/reveal";

  /** Each path may become a collection and a tab, and more would bury the others. */
  private static final int MAX_PATHS = 100;

  private final Desk desk;

  /** Opens things in a window. */
  public Opening(Desk desk) {
    this.desk = desk;
  }

  /** Makes collections of folders and files, and opens the files in tabs. */
  public void paths(List<Path> paths) {
    // One after another, so that a file is found in a folder that was named before it.
    desk.work(
        "Open",
        progress -> {
          if (paths.size() > MAX_PATHS) {
            throw new IOException(
                "At most " + MAX_PATHS + " files open at once. Open their folder instead.");
          }
          var failures = new StringJoiner("; ");
          for (Path path : paths) {
            try {
              add(path, progress);
            } catch (IOException e) {
              failures.add(FileProblem.describe(e));
            }
          }
          if (failures.length() > 0) {
            throw new IOException(failures.toString());
          }
        });
  }

  /** Opens a game, a deal, a position or a link, and keeps it in the collection Pasted. */
  public void text(String text) {
    Library library = desk.library();
    desk.work(
        "Paste",
        progress -> {
          Path file = PastedGames.save(library.kinds(), text);
          library.add(PastedGames.folder(), progress);
          add(file, progress);
        });
  }

  private void add(Path path, Progress progress) throws IOException, CoreException {
    IResource resource = desk.library().add(path, progress);
    desk.later(() -> {
      if (resource instanceof IFile) {
        file(Library.path(resource));
      } else {
        desk.host().showPart(Host.NAVIGATOR, true);
      }
      desk.context().get(IEventBroker.class).send(REVEAL, resource);
    });
  }

  /** Opens a file in a tab that stays, and gives it the keyboard. */
  public void file(Path file) {
    new RecentFiles().add(file);
    desk.open(new TableInput.OfFile(file), true).focus();
  }

  /** Opens the files or the text on the clipboard. */
  public void paste() {
    var clipboard = new Clipboard(desk.shell().getDisplay());
    Object files = clipboard.getContents(FileTransfer.getInstance());
    Object data = files != null ? files : clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    take(data);
  }

  /** Opens what is dropped on a control. */
  public void acceptDrops(Control control) {
    var target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
    target.setTransfer(FileTransfer.getInstance(), TextTransfer.getInstance());
    target.addDropListener(
        new DropTargetAdapter() {
          @Override
          @NonNullByDefault({})
          public void dragEnter(DropTargetEvent event) {
            // A move would make the file manager delete what was dropped.
            event.detail = DND.DROP_COPY;
          }

          @Override
          @NonNullByDefault({})
          public void dragOperationChanged(DropTargetEvent event) {
            dragEnter(event);
          }

          @Override
          @NonNullByDefault({})
          public void drop(DropTargetEvent event) {
            take(event.data);
          }
        });
  }

  private void take(@Nullable Object data) {
    if (data instanceof String[] names) {
      paths(Stream.of(names).map(Path::of).toList());
    } else if (data instanceof String text) {
      text(text);
    } else {
      desk.say("There is no text or file to open.");
    }
  }
}
