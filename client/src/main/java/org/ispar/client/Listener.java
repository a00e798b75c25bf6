package org.ispar.client;

import org.ispar.world.Event;

/**
 * Hears events, one at a time and in order, on a virtual thread of its own. It may block, wait for
 * actions and throw; what it throws is logged. Up to 4,096 events wait for it. On the test kit's
 * stepped clock it runs on the test's thread instead, and may wait only for actions.
 *
 * @param <E> the kind of event
 */
@FunctionalInterface
public interface Listener<E extends Event> {

    /** Takes the next event. */
    void on(E event) throws Exception;

    /**
     * Told in place of events that were dropped because this listener fell behind. By default it
     * logs a warning.
     */
    default void onMissed(long count) {
        System.getLogger(Listener.class.getName())
                .log(System.Logger.Level.WARNING, "a slow listener missed " + count + " events");
    }
}
