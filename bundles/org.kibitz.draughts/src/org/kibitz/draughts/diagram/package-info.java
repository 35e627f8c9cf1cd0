/** A draughts position as a picture and as text. */
@NonNullByDefault
package org.kibitz.draughts.diagram;

import org.eclipse.jdt.annotation.NonNullByDefault;
