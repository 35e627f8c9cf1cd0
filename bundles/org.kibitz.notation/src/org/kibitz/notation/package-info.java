/** What all games share: files, tables of games, problems, and the contract of a kind of game. */
@NonNullByDefault
package org.kibitz.notation;

import org.eclipse.jdt.annotation.NonNullByDefault;
