/** The commands of {@code kibitz}. */
@NonNullByDefault
package org.kibitz.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
