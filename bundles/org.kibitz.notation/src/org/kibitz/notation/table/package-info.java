/** The table of a file's games: primitive columns, filters and orders. */
@NonNullByDefault
package org.kibitz.notation.table;

import org.eclipse.jdt.annotation.NonNullByDefault;
