package org.ispar.window.sessions;

/** How far the window has come towards showing a world. */
public enum Phase {
    /** Nothing is under way: the start screen, with the problem if the last try failed. */
    IDLE,
    /** Waiting for {@link Sessions#useDats}, with the problem if the last folder would not do. */
    NEEDS_DATS,
    /** Opening the files or, the first time, building the practice world's. */
    OPENING,
    /** Logging in, or entering the world. */
    CONNECTING,
    /** Logged in, with no character in the world. */
    CHOOSING,
    PLAYING,
    /** The connection has ended; the problem says why. */
    LOST,
    WATCHING
}
