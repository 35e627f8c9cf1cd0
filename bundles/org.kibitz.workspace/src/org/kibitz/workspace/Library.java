package org.kibitz.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.ListenerList;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;

/**
 * The user's collections. Each is a project in the workspace that holds one link to a folder or a
 * file, so that nothing is ever written beside the user's games. Methods that throw belong in a
 * job; the others answer from memory.
 */
public final class Library {
  private final IWorkspace workspace;
  private final GameKinds kinds;
  private final FolderWatcher watcher;
  private final CollectionIndex index;
  private final FileOptions options = new FileOptions();
  private final ListenerList<Runnable> listeners = new ListenerList<>();
  private final IResourceChangeListener onChange = _ -> changed();

  /** Starts to bring the collections up to date with the disk, and to watch them. */
  public Library(IWorkspace workspace, List<GameKind> kinds) {
    this.workspace = workspace;
    this.kinds = new GameKinds(kinds);
    this.watcher = new FolderWatcher(this, this::changed);
    this.index = new CollectionIndex(this, this::tell);
    workspace.addResourceChangeListener(onChange, IResourceChangeEvent.POST_CHANGE);
    watcher.refreshAll();
  }

  /** Stops watching and indexing. */
  public void close() {
    workspace.removeResourceChangeListener(onChange);
    watcher.close();
    index.close();
  }

  /** The installed kinds of game. */
  public GameKinds kinds() {
    return kinds;
  }

  /** The index of all the collections. */
  public CollectionIndex index() {
    return index;
  }

  /**
   * Those who hear, on any thread, that a collection, a file, the way to read one or its hits may
   * have changed.
   */
  public ListenerList<Runnable> listeners() {
    return listeners;
  }

  private void changed() {
    index.filesChanged();
    tell();
  }

  private void tell() {
    listeners.forEach(Runnable::run);
  }

  /** The linked folder or file of each collection, by name. */
  public List<IResource> collections() {
    var links = new ArrayList<IResource>();
    for (IProject project : workspace.getRoot().getProjects()) {
      try {
        if (project.isOpen() && project.hasNature(CollectionNature.ID)) {
          Stream.of(project.members()).filter(IResource::isLinked).forEach(links::add);
        }
      } catch (CoreException e) {
        ILog.of(Library.class).log(e.getStatus());
      }
    }
    return links;
  }

  /** Whether a collection's folder or file is gone from the disk, perhaps only for now. */
  public boolean isMissing(IResource link) {
    return watcher.isMissing(link);
  }

  /** Where each collection is on the disk. */
  public List<Path> paths() {
    return collections().stream().map(Library::path).toList();
  }

  /** Where a resource of a collection is on the disk. */
  public static Path path(IResource resource) {
    return resource.getLocation().toPath();
  }

  /** The resource for a path inside a collection. */
  public Optional<IResource> find(Path path) {
    for (IResource link : collections()) {
      Path root = path(link);
      if (path.equals(root)) {
        return Optional.of(link);
      }
      if (path.startsWith(root) && link instanceof IContainer folder) {
        IResource member = folder.findMember(IPath.fromPath(root.relativize(path)));
        if (member != null) {
          return Optional.of(member);
        }
      }
    }
    return Optional.empty();
  }

  /** Makes a collection of a folder or game file, unless one holds it already, and finds it. */
  public synchronized IResource add(Path path, Progress progress)
      throws IOException, CoreException {
    Path real = path.toRealPath();
    if (!Files.isDirectory(real)) {
      kinds.require(real);
    }
    for (IResource link : collections()) {
      if (find(real).isEmpty() && real.startsWith(path(link))) {
        link.refreshLocal(IResource.DEPTH_INFINITE, Jobs.monitor(progress));
      }
    }
    Optional<IResource> known = find(real);
    if (known.isPresent()) {
      return known.get();
    }
    IResource link =
        CollectionProjects.create(workspace, real, kinds.endings(), Jobs.monitor(progress));
    watcher.refreshAll();
    workspace.save(false, null);
    return link;
  }

  /** Forgets the collection that holds a resource. Its files stay where they are. */
  public synchronized void remove(IResource member) throws CoreException {
    CollectionProjects.delete(member.getProject());
    watcher.refreshAll();
    workspace.save(false, null);
  }

  /** Reads the collections from the disk again, in the background. */
  public void refresh() {
    watcher.refreshAll();
  }

  /** What the user has said about how to read a file. */
  public ReadOptions options(Path file) {
    return options.get(file);
  }

  /** Remembers how to read a file. */
  public void setOptions(Path file, ReadOptions chosen) throws IOException {
    options.put(file, chosen);
    changed();
  }

  /** Opens a file as the user wants it read. The caller closes it. */
  public GameFile open(Path file, Progress progress) throws IOException {
    return kinds.open(file, options(file), progress);
  }
}
