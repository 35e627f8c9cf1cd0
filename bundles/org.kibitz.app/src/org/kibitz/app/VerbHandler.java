package org.kibitz.app;

import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;

/** Lets the workbench's command service run a verb. */
public final class VerbHandler {
  private final Verb verb;

  VerbHandler(Verb verb) {
    this.verb = verb;
  }

  @CanExecute
  boolean isEnabled(Desk desk) {
    return verb.enabled().test(desk);
  }

  @Execute
  void run(Desk desk) {
    verb.run(desk);
  }
}
