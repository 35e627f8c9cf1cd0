package org.kibitz.ui;

import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;

/** A value that controls follow. For the UI thread only. */
public final class Signal<T> {
  private final ListenerList<Consumer<T>> listeners = new ListenerList<>();
  private T value;

  /** Starts with a value. */
  public Signal(T value) {
    this.value = value;
  }

  /** The present value. */
  public T get() {
    return value;
  }

  /** Changes the value, and tells the followers if it differs. */
  public void set(T next) {
    if (!Objects.equals(value, next)) {
      value = next;
      listeners.forEach(listener -> listener.accept(value));
    }
  }

  /** Calls the listener now, and on each change until the owner is disposed. */
  public void follow(Widget owner, Consumer<T> listener) {
    listeners.add(listener);
    owner.addListener(SWT.Dispose, _ -> listeners.remove(listener));
    listener.accept(value);
  }
}
