/** Reads and writes LIN, Bridge Base Online's format, apart from files and threads. */
@NonNullByDefault
package org.kibitz.bridge.lin;

import org.eclipse.jdt.annotation.NonNullByDefault;
