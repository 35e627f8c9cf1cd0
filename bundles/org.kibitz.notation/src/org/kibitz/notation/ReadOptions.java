package org.kibitz.notation;

import java.nio.charset.Charset;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a user may say of a file in place of what Kibitz finds itself.
 *
 * @param variant the value of one of {@link GameKind#variants}
 */
public record ReadOptions(@Nullable Charset encoding, @Nullable String variant) {
  /** Leaves everything to Kibitz. */
  public static final ReadOptions DEFAULT = new ReadOptions(null, null);
}
