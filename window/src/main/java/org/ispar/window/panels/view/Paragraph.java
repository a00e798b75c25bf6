package org.ispar.window.panels.view;

import org.ispar.window.theme.ThemeColour;

/**
 * One line of a {@link View.Transcript}, however many rows it wraps to.
 *
 * @param number rises from each line to the next, so that a line is known again when older ones go
 * @param name a part of the text that can be clicked; empty if there is none
 * @param nameStart where in the text that part is
 */
public record Paragraph(
        long number, String time, String text, ThemeColour colour, String name, int nameStart) {}
