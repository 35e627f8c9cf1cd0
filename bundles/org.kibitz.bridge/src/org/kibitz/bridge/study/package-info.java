/** The analysis of recorded boards, and its wording, for every front end including the browser. */
@NonNullByDefault
package org.kibitz.bridge.study;

import org.eclipse.jdt.annotation.NonNullByDefault;
