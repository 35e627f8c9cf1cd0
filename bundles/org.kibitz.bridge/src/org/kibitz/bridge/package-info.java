/** Bridge as a kind of game: PBN, LIN and the annotator. */
@NonNullByDefault
package org.kibitz.bridge;

import org.eclipse.jdt.annotation.NonNullByDefault;
