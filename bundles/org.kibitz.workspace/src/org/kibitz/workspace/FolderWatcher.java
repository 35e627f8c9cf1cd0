package org.kibitz.workspace;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.Progress;

/** Refreshes collections when their folders change, which the platform does only on Windows. */
final class FolderWatcher {
  /** Lets a burst of changes pass before the folders are read. */
  private static final int SETTLE_MILLIS = 200;

  /** A network drive tells of no change, so all is read again this often. */
  private static final Duration SWEEP = Duration.ofMinutes(10);

  private final Library library;
  private final Runnable refreshed;
  private final Map<WatchKey, Set<Watch>> watched = new ConcurrentHashMap<>();
  private final Set<IResource> stale = ConcurrentHashMap.newKeySet();
  private final Job refresh = Jobs.quiet("Refresh collections", this::refresh);
  private volatile Set<IResource> missing = Set.of();
  private volatile boolean allStale;
  private volatile @Nullable WatchService service;

  /** A resource that is stale when an entry of a folder changes: the one named, or any for null. */
  private record Watch(IResource resource, @Nullable Path entry) {}

  /**
   * Takes what to run after a refresh, since the workspace overlooks a change that keeps the time.
   */
  FolderWatcher(Library library, Runnable refreshed) {
    this.library = library;
    this.refreshed = refreshed;
  }

  void refreshAll() {
    allStale = true;
    refresh.schedule();
  }

  /** Whether a collection's folder or file was not on the disk at the last refresh. */
  boolean isMissing(IResource link) {
    return missing.contains(link);
  }

  private void refresh(Progress progress) throws IOException, CoreException {
    if (allStale) {
      allStale = false;
      stale.addAll(library.collections());
    }
    // Watching starts before reading, so that no change falls between the two.
    watchFolders();
    Set<IResource> due = Set.copyOf(stale);
    stale.removeAll(due);
    for (IResource resource : due) {
      if (resource.getProject().isOpen() && !due.contains(resource.getParent())) {
        resource.refreshLocal(IResource.DEPTH_INFINITE, Jobs.monitor(progress));
      }
    }
    missing =
        library.collections().stream()
            .filter(link -> !Files.exists(Library.path(link)))
            .collect(Collectors.toSet());
    watchFolders();
    refreshed.run();
    if (!stale.isEmpty()) {
      refresh.schedule(SETTLE_MILLIS);
    }
  }

  /** Watches the collections' folders and no others; a folder that is new to it becomes stale. */
  private void watchFolders() throws IOException, CoreException {
    WatchService watching = service();
    var now = new HashMap<WatchKey, Set<Watch>>();
    for (IResource link : library.collections()) {
      // Only the folder above tells that a collection itself is renamed, removed or put back.
      Path entry = Library.path(link);
      while (entry.getParent() != null && !Files.isDirectory(entry.getParent())) {
        entry = entry.getParent();
      }
      if (entry.getParent() != null) {
        watch(watching, entry.getParent(), new Watch(link, entry.getFileName()), now);
      }
      link.accept(
          member -> {
            if (member.getType() == IResource.FOLDER) {
              IResource folder = member.requestResource();
              watch(watching, Library.path(folder), new Watch(folder, null), now);
            }
            return true;
          },
          IResource.NONE);
    }
    watched.keySet().stream().filter(key -> !now.containsKey(key)).forEach(WatchKey::cancel);
    now.forEach((key, watches) -> {
      if (!watched.containsKey(key)) {
        watches.forEach(watch -> stale.add(watch.resource()));
      }
    });
    watched.putAll(now);
    watched.keySet().retainAll(now.keySet());
  }

  private static void watch(
      WatchService service, Path folder, Watch watch, Map<WatchKey, Set<Watch>> keys) {
    try {
      WatchKey key =
          folder.register(
              service,
              StandardWatchEventKinds.ENTRY_CREATE,
              StandardWatchEventKinds.ENTRY_DELETE,
              StandardWatchEventKinds.ENTRY_MODIFY);
      keys.computeIfAbsent(key, _ -> new HashSet<>()).add(watch);
    } catch (IOException e) {
      // It is gone, or the system watches no more folders; Refresh and the sweep still read it.
      return;
    }
  }

  private WatchService service() throws IOException {
    WatchService known = service;
    if (known != null) {
      return known;
    }
    WatchService started = FileSystems.getDefault().newWatchService();
    service = started;
    Thread.ofPlatform().daemon().name("Kibitz folder watcher").start(() -> listen(started));
    return started;
  }

  private void listen(WatchService watching) {
    try {
      long sweep = System.nanoTime() + SWEEP.toNanos();
      while (true) {
        WatchKey key = watching.poll(sweep - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (key == null) {
          sweep = System.nanoTime() + SWEEP.toNanos();
          refreshAll();
        } else {
          hear(key);
        }
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      watched.clear();
    }
  }

  private void hear(WatchKey key) {
    List<WatchEvent<?>> events = key.pollEvents();
    key.reset();
    for (Watch watch : watched.getOrDefault(key, Set.of())) {
      if (events.stream().anyMatch(event -> concerns(event, watch))) {
        stale.add(watch.resource());
        refresh.schedule(SETTLE_MILLIS);
      }
    }
  }

  /** A download beside the games, say, would otherwise have them read over and over. */
  private boolean concerns(WatchEvent<?> event, Watch watch) {
    if (!(event.context() instanceof Path name)) {
      return true;
    }
    if (watch.entry() != null) {
      return name.equals(watch.entry());
    }
    return event.kind() != StandardWatchEventKinds.ENTRY_MODIFY
        || library.kinds().of(name).isPresent();
  }

  void close() {
    refresh.cancel();
    WatchService watching = service;
    try {
      if (watching != null) {
        watching.close();
      }
    } catch (IOException e) {
      ILog.of(FolderWatcher.class).warn("Cannot stop watching folders", e);
    }
  }
}
