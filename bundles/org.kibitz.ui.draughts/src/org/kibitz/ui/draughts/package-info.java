/** What the workbench's board adds for draughts: trying moves, and copying positions. */
@NonNullByDefault
package org.kibitz.ui.draughts;

import org.eclipse.jdt.annotation.NonNullByDefault;
