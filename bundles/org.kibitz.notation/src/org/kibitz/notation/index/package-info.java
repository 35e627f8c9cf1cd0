/** What a kind of game gives the index, and how it searches what it gave. */
@NonNullByDefault
package org.kibitz.notation.index;

import org.eclipse.jdt.annotation.NonNullByDefault;
