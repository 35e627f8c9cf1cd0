/** Double-dummy search, par and cardplay analysis. */
@NonNullByDefault
package org.kibitz.bridge.solver;

import org.eclipse.jdt.annotation.NonNullByDefault;
