/** Par and cardplay analysis. Free of threads and files, so that it also runs in a browser. */
@NonNullByDefault
package org.kibitz.bridge.solver.analysis;

import org.eclipse.jdt.annotation.NonNullByDefault;
