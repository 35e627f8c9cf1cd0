/** What every front end shares: settings, the table and stepping models, and export. */
@NonNullByDefault
package org.kibitz.presentation;

import org.eclipse.jdt.annotation.NonNullByDefault;
