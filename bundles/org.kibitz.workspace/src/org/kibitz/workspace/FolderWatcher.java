package org.kibitz.workspace;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.core.resources.IContainer;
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

  private final Supplier<List<IResource>> links;
  private final Map<WatchKey, Set<IResource>> watched = new ConcurrentHashMap<>();
  private final Set<IResource> stale = ConcurrentHashMap.newKeySet();
  private final Job refresh = Jobs.quiet("Refresh collections", this::refresh);
  private volatile boolean allStale;
  private volatile @Nullable WatchService service;

  FolderWatcher(Supplier<List<IResource>> links) {
    this.links = links;
  }

  void refreshAll() {
    allStale = true;
    refresh.schedule();
  }

  private void refresh(Progress progress) throws IOException, CoreException {
    if (allStale) {
      allStale = false;
      stale.addAll(links.get());
    }
    // Watching starts before reading, so that no change falls between the two.
    watchFolders();
    for (IResource resource : List.copyOf(stale)) {
      progress.checkCancelled();
      stale.remove(resource);
      if (resource.getProject().isOpen()) {
        resource.refreshLocal(IResource.DEPTH_INFINITE, Jobs.monitor(progress));
      }
    }
    if (watchFolders()) {
      refresh.schedule(SETTLE_MILLIS);
    }
  }

  /** Watches the collections' folders and no others; a folder that is new to it becomes stale. */
  private boolean watchFolders() throws IOException, CoreException {
    WatchService watching = service();
    var now = new HashMap<WatchKey, Set<IResource>>();
    for (IResource link : links.get()) {
      link.accept(
          resource -> {
            if (resource instanceof IContainer || resource.isLinked()) {
              watch(watching, resource, now);
            }
            return true;
          });
    }
    watched.keySet().stream().filter(key -> !now.containsKey(key)).forEach(WatchKey::cancel);
    now.forEach((key, resources) -> stale.addAll(watched.containsKey(key) ? Set.of() : resources));
    watched.putAll(now);
    watched.keySet().retainAll(now.keySet());
    return !stale.isEmpty();
  }

  private static void watch(
      WatchService service, IResource resource, Map<WatchKey, Set<IResource>> keys) {
    Path path = Library.path(resource);
    Path folder = resource instanceof IContainer ? path : path.getParent();
    try {
      WatchKey key =
          folder.register(
              service,
              StandardWatchEventKinds.ENTRY_CREATE,
              StandardWatchEventKinds.ENTRY_DELETE,
              StandardWatchEventKinds.ENTRY_MODIFY);
      keys.computeIfAbsent(key, any -> new HashSet<>()).add(resource);
    } catch (IOException e) {
      // It is gone, or the system watches no more folders; Refresh still reads it.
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
      while (true) {
        WatchKey key = watching.take();
        key.pollEvents();
        key.reset();
        stale.addAll(watched.getOrDefault(key, Set.of()));
        refresh.schedule(SETTLE_MILLIS);
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      watched.clear();
    }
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
