package org.kibitz.ui.parts;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Library;

/** Names, icons and full paths for the navigator. */
final class CollectionLabels extends ColumnLabelProvider {
  private final Control owner;
  private final Library library;
  private final CollectionTree content;

  CollectionLabels(Control owner, Library library, CollectionTree content) {
    this.content = content;
    this.library = library;
    this.owner = owner;
  }

  @Override
  public String getText(@Nullable Object element) {
    return SafeText.line(
        switch (element) {
          case IResource resource ->
              resource.getName() + (library.isMissing(resource) ? " (missing)" : "");
          case CollectionTree.Range range -> content.title(range);
          case null, default -> "";
        });
  }

  @Override
  public Image getImage(@Nullable Object element) {
    return Swt.image(owner, Swt.icon(element instanceof IFile ? "games" : "folder"));
  }

  @Override
  public @Nullable String getToolTipText(@Nullable Object element) {
    return element instanceof IResource resource
        ? Swt.label(Library.path(resource).toString())
        : null;
  }
}
