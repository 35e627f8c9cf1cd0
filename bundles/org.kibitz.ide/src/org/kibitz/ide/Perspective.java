package org.kibitz.ide;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.kibitz.ui.Host;
import org.kibitz.ui.search.FindPart;

/** The layout of the standalone workbench, with the editors as its tabs of games. */
public final class Perspective implements IPerspectiveFactory {
  @Override
  @NonNullByDefault({})
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    IFolderLayout side = layout.createFolder("org.kibitz.side", IPageLayout.LEFT, 0.27f, editors);
    side.addView(Host.NAVIGATOR);
    side.addView(FindPart.ID);
    side.addView(IPageLayout.ID_PROJECT_EXPLORER);

    layout.addView(Host.BOARD, IPageLayout.TOP, 0.64f, editors);
    layout.addPlaceholder(Host.PROBLEMS, IPageLayout.RIGHT, 0.6f, editors);
    List.of(Host.NAVIGATOR, FindPart.ID, Host.BOARD, Host.PROBLEMS)
        .forEach(layout::addShowViewShortcut);
  }
}
