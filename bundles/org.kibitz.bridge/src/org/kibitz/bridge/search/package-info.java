/** Finds deals by their hands, auction, contract, lead and result. */
@NonNullByDefault
package org.kibitz.bridge.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
