package org.kibitz.host.probe;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ISetSelectionTarget;

/**
 * Uses Kibitz inside a bare IDE as a user would, knowing none of its classes, and then exits with
 * the verdict. It is part of the host that install-test.sh installs the feature into.
 */
public final class Probe implements IStartup {
  private static final long PATIENCE_MILLIS = 60_000;
  private static final String DEAL =
      "N:Q84.K72.A963.J52 T63.QJT5.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83";

  private final Display display = PlatformUI.getWorkbench().getDisplay();
  private final List<String> errors = new CopyOnWriteArrayList<>();
  private int passed;

  @Override
  public void earlyStartup() {
    Platform.addLogListener((status, _) -> {
      if (status.matches(IStatus.ERROR)) {
        errors.add(status.toString());
      }
    });
    new Thread(this::run, "Probe").start();
  }

  private void run() {
    int failed = 0;
    try {
      display.syncExec(() -> page().getWorkbenchWindow().getShell().setBounds(0, 0, 1400, 950));
      useKibitz();
    } catch (Exception | AssertionError e) {
      e.printStackTrace();
      failed++;
    }
    display.syncExec(this::screenshot);
    System.out.println("install: " + passed + " passed, " + failed + " failed");
    Runtime.getRuntime().halt(failed);
  }

  private void useKibitz() throws Exception {
    IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("Club");
    project.create(null);
    project.open(null);
    open(
        project,
        "game.pdn",
        "[White \"First\"]\n[Black \"Second\"]\n1. 32-28 19-23 *\n",
        "First – Second");
    xdotool("key", "Return", "sleep", "1", "key", "Right");
    await("a step on the board", () -> shows("Black to move"));
    open(project, "deal.PBN", "[Event \"By PBN\"]\n[Deal \"" + DEAL + "\"]\n", "By PBN");
    open(
        project,
        "deal.lin",
        "pn|byLin,w,n,e|md|3SAKJ952HA83D4CK76,S7H964DQT852CAT83,SQ84HK72DA963CJ52,|",
        "byLin");
    display.syncCall(() ->
        PlatformUI.getWorkbench()
            .showPerspective("org.kibitz.perspective", page().getWorkbenchWindow()));
    await(
        "the perspective",
        () -> page().isPartVisible(page().findView("org.kibitz.navigator")) && shows("byLin"));
    await("the Kibitz menu", this::menuOffersExport);
    await("the Find view", () -> page().showView("org.kibitz.find") != null);
    Thread.sleep(1000);
    if (!errors.isEmpty()) {
      throw new AssertionError("The log has errors: " + errors);
    }
  }

  /** Double-clicks a new file in the Project Explorer, and waits for its game on the board. */
  private void open(IProject project, String name, String content, String shown) throws Exception {
    IFile file = project.getFile(name);
    file.create(content.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    var place = new AtomicReference<Point>();
    await(
        name + " in the Project Explorer",
        () -> {
          var explorer = (ISetSelectionTarget) page().showView(IPageLayout.ID_PROJECT_EXPLORER);
          explorer.selectReveal(new StructuredSelection(file));
          controls()
              .filter(Tree.class::isInstance)
              .map(Tree.class::cast)
              .flatMap(tree -> Stream.of(tree.getSelection()))
              .filter(item -> file.equals(item.getData()) && item.getBounds().height > 0)
              .forEach(item ->
                  place.set(
                      item.getParent()
                          .toDisplay(item.getBounds().x + 20, item.getBounds().y + 10)));
          return place.get() != null;
        });
    xdotool(
        "mousemove",
        "" + place.get().x,
        "" + place.get().y,
        "sleep",
        "1",
        "click",
        "--repeat",
        "2",
        "--delay",
        "60",
        "1");
    await(name + " on the board", () -> shows(shown));
  }

  private boolean menuOffersExport() {
    for (MenuItem top : page().getWorkbenchWindow().getShell().getMenuBar().getItems()) {
      if (top.getText().replace("&", "").equals("Kibitz")) {
        top.getMenu().notifyListeners(SWT.Show, new Event());
        return Stream.of(top.getMenu().getItems())
            .anyMatch(item -> item.getText().contains("Export Games") && item.isEnabled());
      }
    }
    return false;
  }

  private void await(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
    while (!display.syncCall(condition::call)) {
      if (System.currentTimeMillis() > deadline) {
        throw new AssertionError("Never saw " + what);
      }
      Thread.sleep(100);
    }
    passed++;
  }

  private boolean shows(String text) {
    return controls()
        .anyMatch(control ->
            control instanceof StyledText styled && styled.getText().contains(text)
                || control instanceof CLabel label
                    && String.valueOf(label.getText()).contains(text));
  }

  private Stream<Control> controls() {
    return within(page().getWorkbenchWindow().getShell()).filter(Control::isVisible);
  }

  private static Stream<Control> within(Control control) {
    Control[] children =
        control instanceof Composite parent ? parent.getChildren() : new Control[0];
    return Stream.concat(Stream.of(control), Stream.of(children).flatMap(Probe::within));
  }

  private static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  private static void xdotool(String... arguments) throws IOException, InterruptedException {
    new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList())
        .start()
        .waitFor();
  }

  private void screenshot() {
    Rectangle area = page().getWorkbenchWindow().getShell().getBounds();
    var image = new Image(display, area.width, area.height);
    var gc = new GC(display);
    gc.copyArea(image, area.x, area.y);
    var loader = new ImageLoader();
    loader.data = new ImageData[] {image.getImageData()};
    loader.save("host.png", SWT.IMAGE_PNG);
    gc.dispose();
    image.dispose();
  }
}
