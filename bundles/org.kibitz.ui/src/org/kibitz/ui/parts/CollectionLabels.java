package org.kibitz.ui.parts;

import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.GameKinds;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Library;

/** Names, icons and full paths for the navigator. */
final class CollectionLabels extends ColumnLabelProvider {
  private final Control owner;
  private final GameKinds kinds;

  CollectionLabels(Control owner, GameKinds kinds) {
    this.owner = owner;
    this.kinds = kinds;
  }

  @Override
  public String getText(@Nullable Object element) {
    return element instanceof IResource resource ? SafeText.line(resource.getName()) : "";
  }

  @Override
  public Image getImage(@Nullable Object element) {
    boolean games = element instanceof IFile file && kinds.of(Path.of(file.getName())).isPresent();
    return Swt.image(owner, Swt.icon(games ? "games" : "folder"));
  }

  @Override
  public @Nullable String getToolTipText(@Nullable Object element) {
    return element instanceof IResource link && link.isLinked()
        ? Swt.label(Library.path(link).toString())
        : null;
  }
}
