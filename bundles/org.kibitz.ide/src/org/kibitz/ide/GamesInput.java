package org.kibitz.ide;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IURIEditorInput;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.widgets.Swt;

/** What an editor of games shows, when Kibitz itself opens it. */
record GamesInput(TableInput games, boolean preview) implements IEditorInput {
  /** The games of any editor's input, if it names a local file or is one of these. */
  static Optional<TableInput> gamesOf(IEditorInput input) {
    if (input instanceof GamesInput own) {
      return Optional.of(own.games);
    }
    URI address = input instanceof IURIEditorInput file ? file.getURI() : null;
    return address != null && "file".equals(address.getScheme())
        ? Optional.of(new TableInput.OfFile(Path.of(address)))
        : Optional.empty();
  }

  @Override
  public boolean exists() {
    return false;
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return ImageDescriptor.createFromURI(URI.create(Swt.icon("games")));
  }

  @Override
  public String getName() {
    return games.title() + (preview ? " (preview)" : "");
  }

  @Override
  public @Nullable IPersistableElement getPersistable() {
    return null;
  }

  @Override
  public String getToolTipText() {
    return games instanceof TableInput.OfFile of ? of.file().toString() : games.title();
  }

  @Override
  @NonNullByDefault({})
  public <T> T getAdapter(Class<T> type) {
    return Platform.getAdapterManager().getAdapter(this, type);
  }
}
