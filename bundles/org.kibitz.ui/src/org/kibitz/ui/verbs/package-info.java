/** The commands that every kind of game has, and their dialogs. */
@NonNullByDefault
package org.kibitz.ui.verbs;

import org.eclipse.jdt.annotation.NonNullByDefault;
