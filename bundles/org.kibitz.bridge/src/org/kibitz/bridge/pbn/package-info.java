/** Reads PBN 2.1's import format and writes its export format, apart from files and threads. */
@NonNullByDefault
package org.kibitz.bridge.pbn;

import org.eclipse.jdt.annotation.NonNullByDefault;
