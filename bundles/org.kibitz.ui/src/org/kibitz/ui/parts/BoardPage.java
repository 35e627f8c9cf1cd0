package org.kibitz.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ToolItem;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.Palette;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Signal;
import org.kibitz.ui.Verb;
import org.kibitz.ui.VerbMenus;
import org.kibitz.ui.widgets.PictureCanvas;
import org.kibitz.ui.widgets.ScoreView;
import org.kibitz.ui.widgets.Swt;

/** The board of one kind of game: the picture and its buttons, beside the captions and moves. */
final class BoardPage implements BoardSite {
  private final Desk desk;
  private final Signal<Optional<Cursor>> cursor = new Signal<>(Optional.empty());
  private final List<Listener> keyListeners = new ArrayList<>();
  private final SashForm root;
  private final PictureCanvas canvas;
  private final Composite bar;
  private final VerbBar buttons;
  private final CLabel status;
  private final Composite side;
  private final Heading heading;
  private final CTabFolder tabs;
  private final ScoreView score;
  private final MenuManager menu;
  private BiFunction<Cursor, Viewpoint, Picture> painter =
      (at, view) -> at.game().picture(at.step(), view, Progress.NONE);
  private Function<Game, List<Word>> lister = Game::score;
  private @Nullable Game listed;

  BoardPage(Composite parent, Desk desk, GameKind kind) {
    this.desk = desk;
    root = new SashForm(parent, SWT.HORIZONTAL | SWT.SMOOTH);
    Composite left = column(root);
    canvas = new PictureCanvas(left);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    status = new CLabel(left, SWT.CENTER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(status);
    bar = new Composite(left, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).spacing(8).margins(4, 2).applyTo(bar);
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).grab(true, false).applyTo(bar);
    buttons = new VerbBar(bar, desk);
    addStepButtons();
    side = column(root);
    heading = new Heading(side);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(heading.control());
    tabs = new CTabFolder(side, SWT.FLAT);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(tabs);
    score = new ScoreView(addTab("Moves"), step -> desk.move(at -> at.at(step)));
    tabs.setSelection(0);
    PictureSash.install(root, canvas, bar);
    canvas.addListener(SWT.KeyDown, this::key);
    canvas.addListener(
        SWT.MouseVerticalWheel, e -> desk.move(e.count < 0 ? Cursor::forward : Cursor::back));
    // The text's own use of the arrow keys would scroll it away from the current move.
    score.control().addVerifyKeyListener(event -> event.doit = event.stateMask == SWT.MOD1);
    score.control().addListener(SWT.KeyDown, this::key);
    menu = VerbMenus.attach(canvas, desk, "flip", "backToGame", "copyGame", "saveDiagram");
    desk.extensions().boards(kind).forEach(board -> board.extend(this));
    Stream.of(root, left, status, bar, side, tabs).forEach(Swt::ownColours);
    desk.look().palette().follow(root, palette -> colour(palette, left));
    desk.gamesRead().follow(root, _ -> desk.chosen().get().ifPresent(heading::show));
    desk.flipped().follow(root, _ -> redraw());
    cursor.follow(root, _ -> redraw());
  }

  private void addStepButtons() {
    Stream.of("start", "previous").forEach(buttons::add);
    ToolItem play = buttons.add("autoplay");
    desk.playing()
        .follow(play, on -> play.setImage(Swt.image(bar, Swt.icon(on ? "pause" : "autoplay"))));
    Stream.of("next", "end", "flip", "backToGame").forEach(buttons::add);
  }

  private static Composite column(Composite parent) {
    var column = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
    column.setBackgroundMode(SWT.INHERIT_DEFAULT);
    return column;
  }

  private void colour(Palette palette, Composite left) {
    Color paper = Swt.colour(palette, Ink.PAPER);
    Stream.of(root, left, status, bar, side, tabs).forEach(control -> control.setBackground(paper));
    status.setForeground(Swt.colour(palette, Ink.TEXT));
    tabs.setForeground(Swt.colour(palette, Ink.DIM));
    tabs.setSelectionForeground(Swt.colour(palette, Ink.TEXT));
    tabs.setSelectionBackground(Swt.colour(palette, Ink.SHADE));
    canvas.setPalette(palette);
    score.setPalette(palette);
    heading.setPalette(palette);
  }

  @Override
  public void redraw() {
    cursor.get().ifPresent(this::draw);
  }

  private void draw(Cursor at) {
    Game game = at.game();
    if (game != listed) {
      listed = game;
      score.setWords(lister.apply(game));
      desk.chosen().get().ifPresent(heading::show);
      side.layout();
    }
    canvas.setPicture(painter.apply(at, Viewpoint.PLAIN.withFlipped(desk.flipped().get())));
    score.setCurrent(at.backToGame().step());
    status.setText(Swt.label((at.isTrying() ? "Your own line · " : "") + game.status(at.step())));
  }

  private void key(Event event) {
    event.doit = true;
    keyListeners.stream().takeWhile(_ -> event.doit).forEach(l -> l.handleEvent(event));
    for (Verb verb : desk.extensions().verbs()) {
      if (event.doit && verb.isBoardKey() && verb.isPressed(event) && verb.enabled().test(desk)) {
        event.doit = false;
        verb.run(desk);
      }
    }
  }

  Control control() {
    return root;
  }

  Picture picture() {
    return canvas.picture();
  }

  void focus() {
    canvas.forceFocus();
  }

  @Override
  public Desk desk() {
    return desk;
  }

  @Override
  public Signal<Optional<Cursor>> cursor() {
    return cursor;
  }

  @Override
  public Composite bar() {
    return bar;
  }

  @Override
  public void addButton(String verb) {
    buttons.add(verb);
  }

  @Override
  public Composite addTab(String title) {
    var content = new Composite(tabs, SWT.NONE);
    content.setLayout(new FillLayout());
    var item = new CTabItem(tabs, SWT.NONE);
    item.setText(title);
    item.setControl(content);
    return content;
  }

  @Override
  public Composite addStrip() {
    var strip = new Composite(side, SWT.NONE);
    strip.setLayout(new FillLayout());
    GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
    return strip;
  }

  @Override
  public void addToMenu(String verb) {
    menu.addMenuListener(shown -> shown.add(VerbMenus.action(desk.extensions().verb(verb), desk)));
  }

  @Override
  public void drawWith(BiFunction<Cursor, Viewpoint, Picture> next) {
    painter = next;
  }

  @Override
  public void listWith(Function<Game, List<Word>> next) {
    lister = next;
  }

  @Override
  public void onSpot(IntConsumer listener) {
    canvas.onSpot(listener);
  }

  @Override
  public void onSpotReleased(IntConsumer listener) {
    canvas.onSpotReleased(listener);
  }

  @Override
  public void onKey(Listener listener) {
    keyListeners.add(listener);
  }

  @Override
  public void refresh() {
    listed = null;
    redraw();
  }
}
