package org.kibitz.ui;

/** A section of the help that F1 shows. */
public record HelpTopic(String title, String text) {}
