/** Bridge as a kind of game: what the front ends ask of PBN and LIN files. */
@NonNullByDefault
package org.kibitz.bridge;

import org.eclipse.jdt.annotation.NonNullByDefault;
