package org.kibitz.ui.verbs;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.window.Window;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.table.Choice;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.Desk;
import org.kibitz.workspace.Library;

/** Lets the user name a file's character set and rules, in place of what Kibitz finds. */
final class FilePropertiesDialog {
  private static final String FOUND = "Find from the file";

  /** What game files have been seen in, then the other common ones. */
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8",
          "windows-1252",
          "windows-1251",
          "IBM866",
          "UTF-16LE",
          "UTF-16BE",
          "windows-1250",
          "windows-1253",
          "windows-1254",
          "windows-1257",
          "IBM850",
          "KOI8-R",
          "GB18030",
          "Big5");

  private FilePropertiesDialog() {}

  static void show(Desk desk) {
    Path file = desk.file().orElseThrow();
    Library library = desk.library();
    ReadOptions now = library.options(file);
    List<Choice> variants = library.kinds().of(file).map(GameKind::variants).orElse(List.of());
    List<String> values = variants.stream().map(Choice::value).toList();
    var dialog =
        new ChoicesDialog(
            desk.shell(), "Properties of " + SafeText.line(String.valueOf(file.getFileName())));
    var rules =
        variants.isEmpty()
            ? null
            : dialog.add(
                "&Rules:",
                afterFound(variants.stream().map(Choice::label)),
                values.indexOf(String.valueOf(now.variant())) + 1);
    var encoding =
        dialog.add(
            "&Character set:",
            afterFound(ENCODINGS.stream()),
            ENCODINGS.indexOf(String.valueOf(now.encoding())) + 1);
    if (dialog.open() == Window.OK) {
      var chosen =
          new ReadOptions(
              encoding.chosen() == 0 ? null : Charset.forName(ENCODINGS.get(encoding.chosen() - 1)),
              rules == null || rules.chosen() == 0 ? null : values.get(rules.chosen() - 1));
      desk.work("Save File Properties", _ -> library.setOptions(file, chosen));
    }
  }

  private static List<String> afterFound(Stream<String> entries) {
    return Stream.concat(Stream.of(FOUND), entries).toList();
  }
}
