package org.ispar.cli.swarm;

/**
 * What each bot of a swarm does, on its own virtual thread. Its {@code Ispar.connect()} gives it
 * its own account.
 */
interface Behaviour {
    /** Plays until it is done or its connection is closed under it. */
    void play(int number) throws Exception;

    /** What {@link #play} threw, in words. */
    default String describe(Exception failure) {
        return failure.toString();
    }
}
