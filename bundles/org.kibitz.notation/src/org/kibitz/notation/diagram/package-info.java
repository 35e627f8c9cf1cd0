/** Positions as shapes and as styled text, for any front end to draw. */
@NonNullByDefault
package org.kibitz.notation.diagram;

import org.eclipse.jdt.annotation.NonNullByDefault;
