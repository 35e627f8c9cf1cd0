/**
 * What the browser page calls, compiled to WebAssembly. It only carries values between JavaScript
 * and the bridge bundles.
 */
@NonNullByDefault
package org.kibitz.web;

import org.eclipse.jdt.annotation.NonNullByDefault;
