package org.ispar.window.services;

import org.ispar.window.sessions.ShownWorld;
import org.jspecify.annotations.Nullable;

/** All that is drawn in two dimensions. Every call comes on the render thread. */
public interface Overlay {
    /** The scene alone. */
    Overlay NONE = new Overlay() {};

    /**
     * Something else is shown, or nothing. A live session has yet to log in, so a listener that is
     * added now misses no event.
     */
    default void show(@Nullable ShownWorld shownWorld) {}

    /** Once a frame, just before the scene moves. */
    default void beforeScene() {}

    /** Once a frame, after the scene has moved and before the stage acts. */
    default void update(float seconds) {}

    /** The stage has a new size or scale. It is also called once at the start. */
    default void resize() {}

    /** A line for the player from the window itself, such as why a key did nothing. */
    default void notice(String text) {}

    /** The same for something that has worked. */
    default void inform(String text) {}

    /** The window is closing; GL still works. */
    default void dispose() {}
}
