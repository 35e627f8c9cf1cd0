package org.kibitz.ui.parts;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.table.Filter;
import org.kibitz.ui.widgets.Swt;

/** A field or a list for each filter of a kind, and the count of games beside them. */
final class FilterBar extends Composite {
  private static final int MIN_CHARACTERS = 7;

  private final Composite fields;
  private final Label count;
  private final BiConsumer<Filter, String> typed;
  private final Runnable leave;
  private @Nullable GameKind offered;
  private boolean touched;

  /**
   * Makes an empty bar.
   *
   * @param leave gives the keyboard to the table
   */
  FilterBar(Composite parent, BiConsumer<Filter, String> typed, Runnable leave) {
    super(parent, SWT.NONE);
    this.typed = typed.andThen((_, _) -> touched = true);
    this.leave = leave;
    GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 4).applyTo(this);
    fields = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(fields);
    count = new Label(this, SWT.RIGHT);
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).applyTo(count);
  }

  /** Shows blank fields for a kind's filters. */
  void setFilters(GameKind kind) {
    if (!touched && kind == offered) {
      return;
    }
    offered = kind;
    List<Filter> filters = kind.filters();
    touched = false;
    Stream.of(fields.getChildren()).forEach(Control::dispose);
    GridLayoutFactory.fillDefaults().numColumns(filters.size()).spacing(4, 0).applyTo(fields);
    for (Filter filter : filters) {
      boolean first = fields.getChildren().length == 0;
      Control field = filter.choices().isEmpty() ? text(filter) : list(filter);
      field.setToolTipText(filter.label());
      Swt.speak(field, filter::label);
      int width = Swt.width(field, filter.label().length() + 2);
      GridDataFactory.fillDefaults()
          .align(SWT.FILL, SWT.CENTER)
          .grab(field instanceof Text, false)
          .minSize(Swt.width(field, MIN_CHARACTERS), 0)
          .hint(field instanceof Text ? (first ? 3 : 1) * width : SWT.DEFAULT, SWT.DEFAULT)
          .applyTo(field);
    }
    layout(true, true);
    requestLayout();
  }

  void setCount(String text) {
    if (!text.equals(count.getText())) {
      count.setText(text);
      layout();
    }
  }

  @Override
  public boolean setFocus() {
    return fields.setFocus();
  }

  private Control text(Filter filter) {
    var field = new Text(fields, SWT.BORDER);
    field.setMessage(filter.label());
    field.addListener(SWT.Modify, _ -> typed.accept(filter, field.getText()));
    field.addListener(SWT.DefaultSelection, _ -> leave.run());
    field.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ESC) {
            field.setText("");
          }
          if (event.keyCode == SWT.ESC || event.keyCode == SWT.ARROW_DOWN) {
            event.doit = false;
            leave.run();
          }
        });
    return field;
  }

  private Control list(Filter filter) {
    var list = new Combo(fields, SWT.READ_ONLY);
    list.add("Any " + filter.label().toLowerCase(Locale.ROOT));
    filter.choices().forEach(choice -> list.add(choice.label()));
    list.select(0);
    list.addListener(
        SWT.Selection,
        _ -> {
          int index = list.getSelectionIndex() - 1;
          typed.accept(filter, index < 0 ? "" : filter.choices().get(index).value());
        });
    return list;
  }
}
