package org.kibitz.ide;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.TableInput;

/** An IDE's window as a host: tabs of games are editors, and the other parts are views. */
final class IdeHost implements Host {
  private final IWorkbenchWindow window;
  private final Runnable forget = this::forget;
  private Optional<IStatusLineManager> written = Optional.empty();

  IdeHost(IWorkbenchWindow window) {
    this.window = window;
  }

  @Override
  public GameTab open(TableInput input, boolean keep) {
    IWorkbenchPage page = window.getActivePage();
    Optional<GamesEditor> showing =
        editor(page, other -> GamesInput.gamesOf(other).filter(input::sharesTabWith).isPresent());
    boolean preview =
        !keep && showing.map(editor -> isPreview(editor.getEditorInput())).orElse(true);
    IEditorInput next =
        input instanceof TableInput.OfFile of && !preview
            ? fileInput(of.file())
            : new GamesInput(input, preview);
    Optional<GamesEditor> reused =
        keep ? showing : showing.or(() -> editor(page, IdeHost::isPreview));
    if (reused.isPresent()) {
      page.reuseEditor(reused.get(), next);
      page.bringToTop(reused.get());
      return reused.get().games();
    }
    try {
      return ((GamesEditor) page.openEditor(next, GamesEditor.ID, false, IWorkbenchPage.MATCH_NONE))
          .games();
    } catch (PartInitException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The platform's own input for a file, which it restores at a restart. */
  private static IEditorInput fileInput(Path file) {
    return new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri()));
  }

  private static boolean isPreview(IEditorInput input) {
    return input instanceof GamesInput own && own.preview();
  }

  private static Optional<GamesEditor> editor(IWorkbenchPage page, Predicate<IEditorInput> wanted) {
    for (IEditorReference reference :
        page.findEditors(null, GamesEditor.ID, IWorkbenchPage.MATCH_ID)) {
      try {
        if (wanted.test(reference.getEditorInput())
            && reference.getEditor(true) instanceof GamesEditor editor) {
          return Optional.of(editor);
        }
      } catch (PartInitException e) {
        ILog.of(IdeHost.class).log(e.getStatus());
      }
    }
    return Optional.empty();
  }

  @Override
  public void showPart(String id, boolean activate) {
    try {
      window
          .getActivePage()
          .showView(
              id, null, activate ? IWorkbenchPage.VIEW_ACTIVATE : IWorkbenchPage.VIEW_VISIBLE);
    } catch (PartInitException e) {
      ILog.of(IdeHost.class).log(e.getStatus());
    }
  }

  @Override
  public boolean isStandalone() {
    return false;
  }

  @Override
  public void say(String message) {
    IWorkbenchPart part = window.getPartService().getActivePart();
    if (part != null && part.getSite() instanceof IViewSite site) {
      say(site.getActionBars().getStatusLineManager(), message);
    } else if (part != null && part.getSite() instanceof IEditorSite site) {
      say(site.getActionBars().getStatusLineManager(), message);
    }
  }

  private void say(IStatusLineManager line, String message) {
    forget();
    line.setMessage(message);
    written = Optional.of(line);
    window.getShell().getDisplay().timerExec(MESSAGE_MILLIS, forget);
  }

  /** A part would show its message again at each activation, when it may no longer be true. */
  private void forget() {
    written.ifPresent(line -> line.setMessage(null));
    written = Optional.empty();
  }
}
