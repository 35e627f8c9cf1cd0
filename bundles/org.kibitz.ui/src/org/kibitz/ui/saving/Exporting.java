package org.kibitz.ui.saving;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.program.Program;
import org.kibitz.notation.GameList;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Export;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameTab;
import org.kibitz.workspace.Jobs;

/** Writes the games that are {@link Picked} in the table in use. */
public final class Exporting {
  private final Desk desk;
  private final GameTab tab;
  private final Picked picked;

  /** Takes what is picked now. There must be a table with rows. */
  public Exporting(Desk desk) {
    this.desk = desk;
    tab = desk.tab().get().orElseThrow();
    picked = Picked.in(tab);
  }

  /** Asks for a file in any format that holds the games, and writes it. */
  public void export() {
    List<String> formats =
        Export.formats(desk.library().kinds()).stream()
            .filter(format -> Export.holds(format, picked.games().kind()))
            .toList();
    String title = "Export " + picked.count();
    SaveTarget.ask(desk, title, " export", formats)
        .ifPresent(target -> start(title, progress -> write(picked, target, progress)));
  }

  /**
   * Saves a page, and opens it in the browser, which prints and makes PDF.
   *
   * @param as what the page is, such as "hand records"
   */
  public void print(String as, Picked.Recast recast) {
    String title = "Save " + picked.count() + " as " + as;
    SaveTarget.ask(desk, title, "", List.of("html"))
        .ifPresent(target ->
            start(
                title,
                progress -> {
                  write(recast.apply(picked), target, progress);
                  desk.later(() -> browse(target.file()));
                }));
  }

  /** Keeps the table's tab, since the next preview would close the file that is being read. */
  private void start(String title, Jobs.Work writing) {
    tab.input().ifPresent(input -> desk.open(input, true));
    desk.work(title, writing);
  }

  private void browse(Path page) {
    if (!Program.launch(page.toString())) {
      desk.say("No browser opened; open " + page + " in one to print it.");
    }
  }

  private void write(Picked some, SaveTarget target, Progress progress) throws IOException {
    GameList games = some.games();
    int[] rows = some.rows();
    Export.requireNotAmong(
        target.file(), IntStream.of(rows).mapToObj(games::file).distinct().toList());
    try (var file = new AtomicFile(target.file())) {
      var export =
          new Export(target.format(), new OutputStreamWriter(file.out(), StandardCharsets.UTF_8));
      export.add(games, rows.length, index -> rows[index], progress);
      export.finish();
      file.commit();
    }
    desk.later(() -> desk.say("Wrote " + some.count() + " to " + target.file()));
  }
}
