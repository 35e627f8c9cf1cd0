/** The standalone workbench: its window, menus, theme and samples. */
@NonNullByDefault
package org.kibitz.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
