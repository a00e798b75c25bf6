package org.ispar.world.runtime.ports;

import org.ispar.core.terms.Sound;

/** An entity's particles and sounds. */
public interface EffectLease extends Lease {
    /** Plays a sound of the entity's sound table. */
    void play(Sound sound, float volume);
}
