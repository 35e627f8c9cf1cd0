package org.kibitz.notation.table;

/**
 * One of a fixed set of values.
 *
 * @param value what a user types for it on the command line
 * @param label what a list shows for it
 */
public record Choice(String value, String label) {}
