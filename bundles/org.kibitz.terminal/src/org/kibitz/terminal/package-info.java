/** The full-screen viewer. It draws and takes keys, and knows no game. */
@NonNullByDefault
package org.kibitz.terminal;

import org.eclipse.jdt.annotation.NonNullByDefault;
