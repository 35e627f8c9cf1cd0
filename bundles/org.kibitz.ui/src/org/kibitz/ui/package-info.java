/** What the parts of the workbench share, and what a game's own panels plug into. */
@NonNullByDefault
package org.kibitz.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
