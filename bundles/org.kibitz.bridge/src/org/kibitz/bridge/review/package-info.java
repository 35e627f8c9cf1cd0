/** How a pair or a team did in a session: against the field, the other room and par. */
@NonNullByDefault
package org.kibitz.bridge.review;

import org.eclipse.jdt.annotation.NonNullByDefault;
