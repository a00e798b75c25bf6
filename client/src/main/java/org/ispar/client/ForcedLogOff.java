package org.ispar.client;

import org.ispar.world.Event;

/**
 * Fires when the server has logged the character off unasked, as an administrator can make it do.
 * The account stays connected, and can enter again.
 */
public interface ForcedLogOff extends Event {
    /** The character's name. */
    String character();
}
