/** Reading the user's files as bytes, and writing files without risk to what they held. */
@NonNullByDefault
package org.kibitz.notation.io;

import org.eclipse.jdt.annotation.NonNullByDefault;
