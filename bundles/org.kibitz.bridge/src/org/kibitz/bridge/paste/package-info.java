/** Reads whatever a player pastes, apart from files, threads and the network. */
@NonNullByDefault
package org.kibitz.bridge.paste;

import org.eclipse.jdt.annotation.NonNullByDefault;
