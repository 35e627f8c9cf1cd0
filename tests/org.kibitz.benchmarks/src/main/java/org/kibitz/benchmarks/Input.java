package org.kibitz.benchmarks;

import java.nio.file.Path;

/**
 * A generated file, or a folder of several. It is kept for later runs, so nothing may change it.
 */
record Input(Path path, Format format, int games, int files) {}
