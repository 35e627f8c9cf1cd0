/** What the readers of PBN and LIN share. Nothing here touches files or threads. */
@NonNullByDefault
package org.kibitz.bridge.read;

import org.eclipse.jdt.annotation.NonNullByDefault;
