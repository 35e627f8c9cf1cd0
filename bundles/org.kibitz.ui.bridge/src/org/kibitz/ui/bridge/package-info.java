/** The bridge table of the workbench: analysis, the traveller and the session's results. */
@NonNullByDefault
package org.kibitz.ui.bridge;

import org.eclipse.jdt.annotation.NonNullByDefault;
