package org.ispar.window.panels.base;

import java.util.Optional;

/**
 * How much the player has stretched a panel, in units of the stage. It is kept as a difference, so
 * that it still fits when the panel's content changes.
 *
 * @param taller below 0 if its list was shortened
 */
public record PanelSize(int wider, int taller) {
    public static final PanelSize USUAL = new PanelSize(0, 0);

    /** Empty unless the text is one that {@link #saved} gives. */
    static Optional<PanelSize> parse(String text) {
        if (!text.matches("\\d{1,5} -?\\d{1,5}")) {
            return Optional.empty();
        }
        var numbers = text.split(" ", -1);
        return Optional.of(
                new PanelSize(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1])));
    }

    String saved() {
        return wider + " " + taller;
    }
}
