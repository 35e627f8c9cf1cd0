package org.kibitz.ui.parts;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.kibitz.notation.table.Folding;
import org.kibitz.workspace.Library;

/**
 * The folders and files of the collections, without folders that hold no game file. A crowded
 * folder is shown in ranges, since a native tree takes seconds over thousands of rows.
 */
@NonNullByDefault({})
final class CollectionTree implements ITreeContentProvider {
  private static final int RANGE = 250;

  /** A folder with no more entries than this lists them itself. */
  private static final int UNCROWDED = 2 * RANGE;

  private final Map<IContainer, List<IResource>> listed = new HashMap<>();

  /** The entries of a crowded folder from a place on. */
  record Range(IContainer folder, int from) {}

  /** A resource with its place in the order, which is costly to work out for each comparison. */
  private record Entry(IResource resource, boolean file, String key) {}

  /** Call it before the viewer is refreshed. */
  void forget() {
    listed.clear();
  }

  @Override
  public Object[] getElements(Object library) {
    return sorted(((Library) library).collections().stream()).toArray();
  }

  @Override
  public Object[] getChildren(Object parent) {
    return switch (parent) {
      case Range range -> entries(range).toArray();
      case IContainer folder when entries(folder).size() > UNCROWDED ->
          IntStream.range(0, Math.ceilDiv(entries(folder).size(), RANGE))
              .mapToObj(number -> new Range(folder, number * RANGE))
              .toArray();
      case IContainer folder -> entries(folder).toArray();
      default -> new Object[0];
    };
  }

  @Override
  public Object getParent(Object element) {
    if (element instanceof IResource resource && !resource.isLinked()) {
      List<IResource> siblings = entries(resource.getParent());
      return siblings.size() > UNCROWDED
          ? new Range(resource.getParent(), siblings.indexOf(resource) / RANGE * RANGE)
          : resource.getParent();
    }
    return element instanceof Range range ? range.folder() : null;
  }

  @Override
  public boolean hasChildren(Object element) {
    return element instanceof Range || members(element).anyMatch(this::holdsGames);
  }

  /** The names of a range's first and last entry. */
  String title(Range range) {
    List<IResource> entries = entries(range);
    return entries.isEmpty()
        ? ""
        : entries.getFirst().getName() + " – " + entries.getLast().getName();
  }

  private List<IResource> entries(Range range) {
    return entries(range.folder()).stream().skip(range.from()).limit(RANGE).toList();
  }

  private List<IResource> entries(IContainer folder) {
    return listed.computeIfAbsent(folder, _ -> sorted(members(folder).filter(this::holdsGames)));
  }

  /** Folders first, and names as a table sorts them, with round 2 before round 10. */
  private static List<IResource> sorted(Stream<IResource> resources) {
    return resources
        .map(each -> new Entry(each, each instanceof IFile, Folding.sortKey(each.getName())))
        .sorted(Comparator.comparing(Entry::file).thenComparing(Entry::key))
        .map(Entry::resource)
        .toList();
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
