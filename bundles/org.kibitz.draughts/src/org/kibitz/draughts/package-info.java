/** Draughts as a kind of game: PDN, FEN and replay. */
@NonNullByDefault
package org.kibitz.draughts;

import org.eclipse.jdt.annotation.NonNullByDefault;
