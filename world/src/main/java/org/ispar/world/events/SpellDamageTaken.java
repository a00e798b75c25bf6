package org.ispar.world.events;

import java.util.Optional;

/** Fires when another's spell harms the player without killing it. */
public interface SpellDamageTaken extends SpellDamage {
    /** The name of who cast it; empty for a tick of damage over time. */
    Optional<String> casterName();
}
