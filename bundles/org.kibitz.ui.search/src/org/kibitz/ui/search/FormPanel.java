package org.kibitz.ui.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.table.Choice;
import org.kibitz.presentation.Cursor;
import org.kibitz.search.Search;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.PictureCanvas;
import org.kibitz.ui.widgets.Swt;

/** Draws a kind's {@link Form}, and keeps what is filled in. */
final class FormPanel extends Composite {
  /** The height of a form's picture, in average characters' widths, before spare room is shared. */
  private static final int PICTURE_CHARACTERS = 26;

  /** A list gets this much more room than a field, for its arrow. */
  private static final int ARROW_CHARACTERS = 5;

  private final Desk desk;
  private final GameKind kind;
  private final Form form;
  private final Runnable changed;
  private final Map<String, String> values = new HashMap<>();
  private final Map<String, Consumer<String>> setters = new HashMap<>();
  private @Nullable PictureCanvas canvas;

  FormPanel(Composite parent, Desk desk, GameKind kind, Form form, Runnable changed) {
    super(parent, SWT.NONE);
    this.desk = desk;
    this.kind = kind;
    this.form = form;
    this.changed = changed;
    GridLayoutFactory.fillDefaults().numColumns(Form.COLUMNS).spacing(4, 4).applyTo(this);

    form.fields().forEach(this::add);
    form.picture(values).ifPresent(this::addPicture);
  }

  GameKind kind() {
    return kind;
  }

  boolean hasPicture() {
    return canvas != null;
  }

  boolean followsBoard() {
    return form.followsBoard(values);
  }

  /** Throws an {@link IllegalArgumentException} with advice if the form is not ready. */
  Search search(String words) {
    return Search.of(words, kind, form.query(values, shown()));
  }

  private @Nullable Step shown() {
    Optional<Cursor> cursor = desk.cursor().get();
    return cursor.isPresent() ? cursor.get().step() : null;
  }

  private void add(Form.Field field) {
    var cell = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 1).applyTo(cell);
    GridDataFactory narrow = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
    int extra = field.type() == Form.Type.CHOICE ? Swt.width(this, ARROW_CHARACTERS) : 1;
    narrow
        .copy()
        .hint(extra, SWT.DEFAULT)
        .align(SWT.FILL, SWT.CENTER)
        .span(field.span(), 1)
        .applyTo(cell);
    if (field.type() == Form.Type.TEXT || field.type() == Form.Type.CHOICE) {
      var label = new Label(cell, SWT.NONE);
      label.setText(field.label());
      label.setFont(Swt.font(label, SWT.NORMAL, -1));
      narrow.applyTo(label);
    }
    Control control =
        switch (field.type()) {
          case TEXT -> text(cell, field);
          case CHOICE -> list(cell, field);
          case TOGGLE, BUTTON -> button(cell, field);
        };
    control.setToolTipText(field.label());
    Swt.speak(control, field::label);
    narrow.applyTo(control);
  }

  private Control text(Composite cell, Form.Field field) {
    var text = new Text(cell, SWT.BORDER);
    text.setMessage(field.hint());
    text.addListener(SWT.Modify, _ -> set(field, text.getText()));
    setters.put(field.id(), text::setText);
    return text;
  }

  private Control list(Composite cell, Form.Field field) {
    var list = new Combo(cell, SWT.READ_ONLY);
    List<String> choices = field.choices().stream().map(Choice::value).toList();
    field.choices().forEach(choice -> list.add(choice.label()));
    list.select(0);
    list.addListener(SWT.Selection, _ -> set(field, choices.get(list.getSelectionIndex())));
    setters.put(field.id(), value -> list.select(choices.indexOf(value)));
    return list;
  }

  private Control button(Composite cell, Form.Field field) {
    boolean toggle = field.type() == Form.Type.TOGGLE;
    var button = new Button(cell, toggle ? SWT.CHECK : SWT.PUSH);
    button.setText(field.label());
    button.addListener(
        SWT.Selection,
        toggle
            ? _ -> set(field, button.getSelection() ? "yes" : "")
            : _ -> apply(form.pressed(field.id(), shown())));
    return button;
  }

  private void addPicture(Picture first) {
    var board = new PictureCanvas(this);
    canvas = board;
    board.setPicture(first);
    desk.look().palette().follow(board, board::setPalette);
    board.addListener(
        SWT.MouseDown,
        event ->
            board
                .spotAt(event)
                .ifPresent(spot -> apply(form.clicked(values, spot, event.button == 1))));
    GridDataFactory.fillDefaults()
        .span(Form.COLUMNS, 1)
        .grab(true, true)
        .hint(1, Swt.width(this, PICTURE_CHARACTERS))
        .applyTo(board);
  }

  private void set(Form.Field field, String value) {
    values.put(field.id(), value);
    refresh();
  }

  private void apply(Map<String, String> changes) {
    values.putAll(changes);
    changes.forEach((id, value) -> setters.get(id).accept(value));
    refresh();
  }

  private void refresh() {
    PictureCanvas board = canvas;
    if (board != null) {
      form.picture(values).ifPresent(board::setPicture);
    }
    changed.run();
  }
}
