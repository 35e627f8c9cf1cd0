package org.kibitz.web;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM, while it compiles, to take this package's {@link Gather} for the solver's. */
@NonNullByDefault({})
public final class Substitutions extends SimpleSubstitutionPolicy {
  private static final String SEARCH = "org.kibitz.bridge.solver.search";

  /** For the service loader. */
  public Substitutions() {}

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(named(SEARCH + ".Gather"))
        .replacePackage(SEARCH, Substitutions.class.getPackageName());
  }
}
