/** Playing written moves on a board, and finding the rules that they follow. */
@NonNullByDefault
package org.kibitz.draughts.replay;

import org.eclipse.jdt.annotation.NonNullByDefault;
