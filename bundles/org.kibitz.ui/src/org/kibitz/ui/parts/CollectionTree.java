package org.kibitz.ui.parts;

import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.kibitz.workspace.Library;

/** The folders and files of the collections, without folders that hold no game file. */
@NonNullByDefault({})
final class CollectionTree implements ITreeContentProvider {
  private static final Comparator<IResource> FOLDERS_FIRST =
      Comparator.<IResource, Boolean>comparing(resource -> resource instanceof IFile)
          .thenComparing(IResource::getName, String.CASE_INSENSITIVE_ORDER);

  @Override
  public Object[] getElements(Object library) {
    return ((Library) library).collections().stream().sorted(FOLDERS_FIRST).toArray();
  }

  @Override
  public Object[] getChildren(Object parent) {
    return members(parent).filter(this::holdsGames).sorted(FOLDERS_FIRST).toArray();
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
