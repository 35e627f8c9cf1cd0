/** The Find view: words, each kind's forms, and the index kept up to date behind them. */
@NonNullByDefault
package org.kibitz.ui.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
