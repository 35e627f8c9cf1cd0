/** A board as a file records it. Nothing here touches files or threads. */
@NonNullByDefault
package org.kibitz.bridge.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
