/**
 * The double-dummy search, on sets of cards in {@code long}s and seats numbered clockwise. It uses
 * no threads and allocates only to grow its table. docs/solver.md explains how it works.
 */
@NonNullByDefault
package org.kibitz.bridge.solver.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
