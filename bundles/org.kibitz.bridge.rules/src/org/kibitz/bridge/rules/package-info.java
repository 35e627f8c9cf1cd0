/** Cards, deals, auctions, tricks and scores. */
@NonNullByDefault
package org.kibitz.bridge.rules;

import org.eclipse.jdt.annotation.NonNullByDefault;
