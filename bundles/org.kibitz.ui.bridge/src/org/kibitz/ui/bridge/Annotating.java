package org.kibitz.ui.bridge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.MessageDialogWithToggle;
import org.kibitz.bridge.annotate.AnnotateOptions;
import org.kibitz.bridge.annotate.Annotator;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Library;

/** Adds double-dummy tables and par to a file or folder, as a job that can be cancelled. */
final class Annotating {
  private static final String TITLE = "Annotate Deals";

  /** The most complaints that the closing dialog lists. */
  private static final int MAX_LISTED = 8;

  private final List<String> listed = new ArrayList<>();
  private int complaints;

  private Annotating() {}

  /** The selected folder or PBN file, else the PBN file of the table in use. */
  static Optional<Path> target(Desk desk) {
    Optional<IResource> selected = desk.selection();
    if (selected.isPresent() && selected.get().getType() != IResource.FILE) {
      return selected.map(IResource::getLocation).map(IPath::toPath);
    }
    return selected
        .map(IResource::getLocation)
        .map(IPath::toPath)
        .or(desk::file)
        .filter(file -> file.toString().toLowerCase(Locale.ROOT).matches(".*\\.pbn(\\.gz)?"));
  }

  static void start(Desk desk) {
    Path target = target(desk).orElseThrow();
    String question =
        "Add the double-dummy table and par to each deal in "
            + Swt.label(target.toString())
            + "?\n\nThis writes to your PBN files. All that they hold now stays as it is.";
    var dialog =
        MessageDialogWithToggle.openOkCancelConfirm(
            desk.shell(),
            TITLE,
            question,
            "&Replace the tables and par that they have",
            false,
            null,
            null);
    if (dialog.getReturnCode() == IDialogConstants.OK_ID) {
      var options =
          new AnnotateOptions(dialog.getToggleState(), false, AnnotateOptions.PlayStyle.NONE);
      Library library = desk.library();
      desk.work(TITLE, progress -> new Annotating().run(desk, library, target, options, progress));
    }
  }

  private void run(
      Desk desk, Library library, Path target, AnnotateOptions options, Progress progress) {
    Consumer<IOException> failed = failure -> complain(FileProblem.describe(failure));
    List<Path> files = Annotator.files(List.of(target), failed);
    var annotator =
        new Annotator(options, Runtime.getRuntime().availableProcessors(), this::complain);
    try {
      String summary = annotator.inPlace(files, failed, progress).text();
      desk.later(() -> report(desk, summary));
    } finally {
      desk.later(library::refresh);
    }
  }

  private void complain(String message) {
    if (complaints++ < MAX_LISTED) {
      listed.add(Swt.label(message));
    }
  }

  private void report(Desk desk, String summary) {
    desk.say(summary);
    if (complaints > 0) {
      String more = complaints > MAX_LISTED ? "\nand " + (complaints - MAX_LISTED) + " more" : "";
      MessageDialog.openWarning(
          desk.shell(), TITLE, summary + "\n\n" + String.join("\n", listed) + more);
    }
  }
}
