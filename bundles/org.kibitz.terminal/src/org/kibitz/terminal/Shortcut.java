package org.kibitz.terminal;

/**
 * What a key does. The line of keys and the page of help are both made from these.
 *
 * @param hint a word for the line of keys, where neighbours with the same one share it; or empty
 * @param meaning a phrase for the page of help
 */
record Shortcut(String key, String hint, String meaning, Runnable action) {}
