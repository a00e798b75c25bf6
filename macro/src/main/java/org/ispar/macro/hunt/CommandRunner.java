package org.ispar.macro.hunt;

import org.ispar.client.ActionException;

/** Runs the commands in a route's chat steps, other than those that the hunter knows itself. */
public interface CommandRunner {
    /** Whether a line is a command that a route may run. Any other is passed over, unspoken. */
    boolean knows(String line);

    /**
     * Runs a line that it knows, and blocks until that has ended.
     *
     * @throws ActionException if it fails
     */
    void run(String line);
}
