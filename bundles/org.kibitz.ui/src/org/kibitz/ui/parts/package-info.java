/** The navigator, the table of games, the board and the list of problems. */
@NonNullByDefault
package org.kibitz.ui.parts;

import org.eclipse.jdt.annotation.NonNullByDefault;
