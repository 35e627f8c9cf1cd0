/**
 * Adds double-dummy tags to PBN. {@link org.kibitz.bridge.annotate.Annotation} does one board, with
 * no threads or files; {@link org.kibitz.bridge.annotate.Annotator} does the rest.
 */
@NonNullByDefault
package org.kibitz.bridge.annotate;

import org.eclipse.jdt.annotation.NonNullByDefault;
