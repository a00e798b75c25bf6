package org.ispar.window.panels.base;

import java.util.List;

/**
 * What never changes about a panel.
 *
 * @param id its name in the settings
 * @param width of its content, in units of the stage; 0 for what the content needs
 * @param home where it is until the player moves it
 * @param keys those that open and close it
 */
public record PanelSpec(
        String id, String title, Kind kind, float width, PanelPosition home, List<String> keys) {
    /** How a panel is framed, and what opens it. */
    public enum Kind {
        /** No frame at all; open until the player closes it. */
        BARE,
        /** A frame with no title; open until the player closes it. */
        FIXTURE,
        /** A titled frame that the player opens, by key or from the menu. */
        WINDOW,
        /** A titled frame that is shown whenever it has a view. */
        POPUP,
        /** Over the others, and the mouse passes through it. */
        GHOST
    }

    public PanelSpec(
            String id, String title, Kind kind, float width, PanelPosition home, String... keys) {
        this(id, title, kind, width, home, List.of(keys));
    }

    public boolean hasTitleBar() {
        return kind == Kind.WINDOW || kind == Kind.POPUP;
    }
}
