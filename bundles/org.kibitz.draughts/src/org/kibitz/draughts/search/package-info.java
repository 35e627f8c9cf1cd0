/** Finds games by the positions of their main lines: exactly, by a pattern or by material. */
@NonNullByDefault
package org.kibitz.draughts.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
