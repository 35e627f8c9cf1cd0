package org.kibitz.notation.diagram;

/** A drawing on a printed page, and the line under it, which may be empty. */
public record Figure(Picture picture, String caption) {}
