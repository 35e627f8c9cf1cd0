package org.kibitz.ui.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;
import org.kibitz.ui.Desk;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Jobs;
import org.kibitz.workspace.Library;

/**
 * Keeps the index up to date with the collections, in a job, and shows a line on it when there is
 * something to say. It closes the index when it is disposed.
 */
final class Indexing extends Composite {
  /** Lets a burst of changes pass before the files are looked at. */
  private static final int DELAY_MILLIS = 200;

  private static final int MAX_FAILURES_SHOWN = 20;

  private final Desk desk;
  private final SearchIndex index;
  private final Label label;
  private final Button button;
  private final Job job;
  private final Runnable refresh;
  private final Runnable published;
  private boolean stopped;

  // Written by the job.
  private volatile String activity = "";
  private volatile List<String> failures = List.of();

  /** Takes what to run, on the UI thread, when a search may give other hits than before. */
  Indexing(Composite parent, Desk desk, SearchIndex index, Runnable onChange) {
    super(parent, SWT.NONE);
    this.desk = desk;
    this.index = index;
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(this);
    label = new Label(this, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(label);
    button = new Button(this, SWT.PUSH);
    GridDataFactory.swtDefaults().applyTo(button);
    refresh = UiThread.coalesced(this, this::refresh);
    published = UiThread.coalesced(this, onChange);
    job = Jobs.create("Index the collections", this::run, message -> end(List.of(message)));
    button.addListener(SWT.Selection, event -> setStopped(!stopped));
    desk.onLibraryChange(this, this::request);
    addDisposeListener(
        event -> {
          job.cancel();
          Jobs.quiet("Close the index", progress -> index.close()).schedule();
        });
  }

  /** Looks for changed files soon, unless the user has stopped indexing. */
  void request() {
    if (!stopped) {
      job.schedule(DELAY_MILLIS);
    }
    refresh();
  }

  private void setStopped(boolean stop) {
    stopped = stop;
    if (stop) {
      job.cancel();
    }
    request();
  }

  private void run(Progress progress) throws IOException {
    var listener = new Hearing(progress);
    Library library = desk.library();
    var files = new LinkedHashMap<Path, ReadOptions>();
    for (Path root : library.paths()) {
      library
          .kinds()
          .files(root, listener::failed)
          .forEach(file -> files.put(file, library.options(file)));
    }
    try {
      index.update(files, listener);
    } catch (CancellationException e) {
      // The status bar can cancel the job too, and the user then needs the way to resume it.
      desk.later(() -> stopped = true);
      throw e;
    } finally {
      end(listener.failed);
    }
  }

  private void end(List<String> failed) {
    failures = List.copyOf(failed);
    report("");
  }

  private void report(String doing) {
    if (!doing.equals(activity) || doing.isEmpty()) {
      activity = doing;
      refresh.run();
    }
  }

  private void refresh() {
    String doing = activity;
    List<String> failed = failures;
    String files = failed.size() == 1 ? "1 file" : failed.size() + " files";
    String trouble = failed.isEmpty() ? "" : files + " could not be read; point here to see why.";
    String text =
        stopped
            ? "Indexing is stopped, so games may be missed."
            : doing.isEmpty() ? trouble : doing;
    label.setText(Swt.label(text));
    label.setToolTipText(
        failed.stream()
            .limit(MAX_FAILURES_SHOWN)
            .map(Swt::label)
            .collect(Collectors.joining("\n")));
    button.setText(stopped ? "Resume" : "Stop");
    Swt.show(button, stopped || !doing.isEmpty());
    Swt.show(this, !text.isEmpty());
    button.requestLayout();
    label.requestLayout();
  }

  private final class Hearing implements UpdateListener {
    private final Progress progress;
    private final List<String> failed = new ArrayList<>();
    private long percent;

    Hearing(Progress progress) {
      this.progress = progress;
    }

    @Override
    public void reached(long done, long total) {
      progress.reached(done, total);
      percent = 100 * done / Math.max(total, 1);
      reportPercent();
    }

    @Override
    public void reading(Path file) {
      reportPercent();
    }

    private void reportPercent() {
      report("Indexing, " + percent + "%: more games may be found.");
    }

    @Override
    public boolean isCancelled() {
      return progress.isCancelled();
    }

    @Override
    public void failed(IOException failure) {
      failed.add(FileProblem.describe(failure));
    }

    @Override
    public void waiting() {
      report("Waiting for another Kibitz to finish indexing.");
    }

    @Override
    public void published() {
      published.run();
    }
  }
}
