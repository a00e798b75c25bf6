package org.ispar.world.events;

import org.ispar.core.terms.Sound;

/** Fires when the server has an entity make a sound. */
public interface SoundPlayed extends ObjectEvent {
    /** The kind of sound. */
    Sound sound();

    /** From 0 to 1. */
    float volume();
}
