/**
 * The index of all games, and searches in it. It knows no game, and its API shows nothing of
 * Lucene.
 */
@NonNullByDefault
package org.kibitz.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
