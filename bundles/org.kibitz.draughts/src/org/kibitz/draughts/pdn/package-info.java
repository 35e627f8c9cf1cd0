/** The text of PDN, read as bytes without knowing any rules. */
@NonNullByDefault
package org.kibitz.draughts.pdn;

import org.eclipse.jdt.annotation.NonNullByDefault;
