/** Controls that know nothing of the workbench around them. */
@NonNullByDefault
package org.kibitz.ui.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
