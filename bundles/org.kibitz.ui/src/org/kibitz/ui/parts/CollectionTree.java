package org.kibitz.ui.parts;

import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.kibitz.notation.table.Folding;
import org.kibitz.workspace.Library;

/** The folders and files of the collections, without folders that hold no game file. */
@NonNullByDefault({})
final class CollectionTree implements ITreeContentProvider {
  /** A resource with its place in the order, which is costly to work out for each comparison. */
  private record Entry(IResource resource, boolean file, String key) {}

  @Override
  public Object[] getElements(Object library) {
    return sorted(((Library) library).collections().stream());
  }

  @Override
  public Object[] getChildren(Object parent) {
    return sorted(members(parent).filter(this::holdsGames));
  }

  /** Folders first, and names as a table sorts them, with round 2 before round 10. */
  private static Object[] sorted(Stream<IResource> resources) {
    return resources
        .map(each -> new Entry(each, each instanceof IFile, Folding.sortKey(each.getName())))
        .sorted(Comparator.comparing(Entry::file).thenComparing(Entry::key))
        .map(Entry::resource)
        .toArray();
  }

  @Override
  public Object getParent(Object element) {
    return element instanceof IResource resource && !resource.isLinked()
        ? resource.getParent()
        : null;
  }

  @Override
  public boolean hasChildren(Object element) {
    return members(element).anyMatch(this::holdsGames);
  }

  private boolean holdsGames(IResource resource) {
    return resource instanceof IFile || hasChildren(resource);
  }

  private static Stream<IResource> members(Object element) {
    try {
      return element instanceof IContainer folder ? Stream.of(folder.members()) : Stream.empty();
    } catch (CoreException e) {
      // The folder has just gone, and the change that says so is on its way.
      return Stream.empty();
    }
  }
}
