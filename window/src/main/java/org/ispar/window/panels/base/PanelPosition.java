package org.ispar.window.panels.base;

import java.util.Arrays;
import java.util.Optional;

/**
 * Where a panel is: an offset from a corner, an edge or the middle of the window, so that it stays
 * in place when the window or the panel changes size.
 *
 * @param across 0 for the left, 0.5 for the middle and 1 for the right
 * @param up 0 for the bottom and 1 for the top
 */
public record PanelPosition(float across, float up, float right, float above) {
    public static PanelPosition topLeft(float in, float down) {
        return new PanelPosition(0, 1, in, -down);
    }

    public static PanelPosition top(float right, float down) {
        return new PanelPosition(0.5f, 1, right, -down);
    }

    public static PanelPosition topRight(float in, float down) {
        return new PanelPosition(1, 1, -in, -down);
    }

    public static PanelPosition bottom(float across, float right, float above) {
        return new PanelPosition(across, 0, right, above);
    }

    /**
     * Of a panel that was left at a point, held by the nearest edge.
     *
     * @param roomAcross the window's width less the panel's
     * @param roomUp the same for the height
     */
    public static PanelPosition at(float x, float y, float roomAcross, float roomUp) {
        float across = Math.clamp(Math.round(2 * x / Math.max(1, roomAcross)), 0, 2) / 2f;
        float up = y < roomUp / 4 ? 0 : 1;
        return new PanelPosition(
                across, up, Math.round(x - across * roomAcross), Math.round(y - up * roomUp));
    }

    /** Empty unless the text is one that {@link #saved} gives. */
    static Optional<PanelPosition> parse(String text) {
        if (!text.matches("(-?\\d{1,5}(\\.\\d+)? ){3}-?\\d{1,5}(\\.\\d+)?")) {
            return Optional.empty();
        }
        var numbers = Arrays.stream(text.split(" ", -1)).map(Float::valueOf).toList();
        return Optional.of(
                new PanelPosition(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3)));
    }

    String saved() {
        return across + " " + up + " " + right + " " + above;
    }

    /** The left edge, always inside the window. */
    public float x(float roomAcross) {
        return Math.round(Math.clamp(across * roomAcross + right, 0, Math.max(0, roomAcross)));
    }

    /** The bottom edge. A panel that is too tall keeps its title bar inside the window. */
    public float y(float roomUp) {
        return Math.round(Math.clamp(up * roomUp + above, Math.min(0, roomUp), roomUp));
    }
}
