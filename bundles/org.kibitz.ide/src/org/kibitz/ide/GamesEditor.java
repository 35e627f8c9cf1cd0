package org.kibitz.ide;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.EclipseContextFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IReusableEditor;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.parts.GamesPart;

/** A table of games as an editor. It only reads, so it is never dirty. */
@NonNullByDefault({})
public final class GamesEditor extends EditorPart implements IReusableEditor {
  static final String ID = "org.kibitz.games";

  private GamesPart games;

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (GamesInput.gamesOf(input).isEmpty()) {
      throw new PartInitException("Kibitz reads only files on this computer.");
    }
    setSite(site);
    setInput(input);
  }

  @Override
  public void setInput(IEditorInput input) {
    setInputWithNotify(input);
    setPartName(SafeText.line(input.getName()));
    if (games != null) {
      GamesInput.gamesOf(input).ifPresent(games::setInput);
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    IEclipseContext context = getSite().getService(IEclipseContext.class);
    IEclipseContext widgets = EclipseContextFactory.create();
    widgets.set(Composite.class, parent);
    games = ContextInjectionFactory.make(GamesPart.class, context, widgets);
    widgets.dispose();
    setInput(getEditorInput());
    // Opened from another perspective, the table would have no board to show its games on.
    UiThread.later(
        parent.getDisplay(), parent, () -> context.get(Host.class).showPart(Host.BOARD, false));
  }

  GameTab games() {
    return games;
  }

  @Override
  public void setFocus() {
    games.activated();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {}

  @Override
  public void doSaveAs() {}
}
