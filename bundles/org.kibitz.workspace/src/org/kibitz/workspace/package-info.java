/** Collections as workspace projects, kept in step with the disk; no widgets, and no game. */
@NonNullByDefault
package org.kibitz.workspace;

import org.eclipse.jdt.annotation.NonNullByDefault;
