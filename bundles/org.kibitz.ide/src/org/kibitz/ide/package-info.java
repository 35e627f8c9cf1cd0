/** Puts the workbench's parts into an Eclipse IDE, as a perspective, an editor and a menu. */
@NonNullByDefault
package org.kibitz.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
