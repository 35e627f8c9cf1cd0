/** The variants of draughts, their positions and their moves. */
@NonNullByDefault
package org.kibitz.draughts.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
