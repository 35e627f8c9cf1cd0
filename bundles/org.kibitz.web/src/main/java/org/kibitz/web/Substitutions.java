package org.kibitz.web;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM, while it compiles, to take this package's {@link Gather} and {@link Longs}. */
@NonNullByDefault({})
public final class Substitutions extends SimpleSubstitutionPolicy {
  /** For the service loader. */
  public Substitutions() {}

  @Override
  public void contribute(SubstitutionSink sink) {
    replace("org.kibitz.bridge.solver.search", "Gather", sink);
    replace("org.kibitz.notation.io", "Longs", sink);
  }

  private void replace(String home, String name, SubstitutionSink sink) {
    sink.selectClasses(named(home + "." + name))
        .replacePackage(home, Substitutions.class.getPackageName());
  }
}
