package org.kibitz.terminal;

import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;

/** What the viewer reads and searches files with. */
record Library(GameKinds kinds, ReadOptions options, Catalogue catalogue) {}
