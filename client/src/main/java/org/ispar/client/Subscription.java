package org.ispar.client;

/** A listener's place among a bot's listeners. */
public interface Subscription extends AutoCloseable {
    /** Stops the events, and drops those that wait. */
    @Override
    void close();
}
