/** Writing games and diagrams to files that the user names. */
@NonNullByDefault
package org.kibitz.ui.saving;

import org.eclipse.jdt.annotation.NonNullByDefault;
