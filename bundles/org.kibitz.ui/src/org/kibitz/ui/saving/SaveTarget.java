package org.kibitz.ui.saving;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.kibitz.notation.io.UserFolders;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.Swt;

/** A file that the user has chosen to write, and the format that its ending names. */
record SaveTarget(Path file, String format) {
  /**
   * Asks for a file. Without an ending, the chosen type adds its own.
   *
   * @param suffix follows the name of the table's file in the name that is offered
   */
  static Optional<SaveTarget> ask(Desk desk, String title, String suffix, List<String> formats) {
    var dialog = new FileDialog(desk.shell(), SWT.SAVE);
    dialog.setText(title);
    dialog.setFileName(desk.file().map(SaveTarget::stem).orElse("games") + suffix);
    // Samples and pasted games lie where no user would look for what was saved.
    desk.file()
        .map(Path::getParent)
        .filter(folder -> !folder.startsWith(UserFolders.data()))
        .ifPresent(folder -> dialog.setFilterPath(folder.toString()));
    dialog.setFilterNames(
        formats.stream().map(f -> f.toUpperCase(Locale.ROOT)).toArray(String[]::new));
    dialog.setFilterExtensions(formats.stream().map(f -> "*." + f).toArray(String[]::new));
    String typed = dialog.open();
    if (typed == null) {
      return Optional.empty();
    }
    String type = formats.get(Math.clamp(dialog.getFilterIndex(), 0, formats.size() - 1));
    SaveTarget target =
        formats.stream()
            .filter(format -> typed.toLowerCase(Locale.ROOT).endsWith("." + format))
            .map(format -> new SaveTarget(Path.of(typed), format))
            .findFirst()
            .orElse(new SaveTarget(Path.of(typed + "." + type), type));
    // The dialog cannot ask this itself, since it does not know of the added ending.
    String question = Swt.label(target.file().toString()) + " exists. Replace it?";
    boolean free =
        !Files.exists(target.file()) || MessageDialog.openConfirm(desk.shell(), title, question);
    return free ? Optional.of(target) : Optional.empty();
  }

  private static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "");
  }
}
