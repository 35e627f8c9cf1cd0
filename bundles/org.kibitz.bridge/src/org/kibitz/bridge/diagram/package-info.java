/** A deal as it is seen: its steps, its captions, and its drawings in text and in shapes. */
@NonNullByDefault
package org.kibitz.bridge.diagram;

import org.eclipse.jdt.annotation.NonNullByDefault;
