package org.ispar.world.events;

import org.ispar.core.terms.DamageType;
import org.ispar.world.Event;

/**
 * Fires when the player's blow or missile hits without killing. Spells have {@link
 * SpellDamageDealt}.
 */
public interface DamageDealt extends Event {
    /** The name of who was hit; the server gives no guid. */
    String targetName();

    /** The points of health lost. */
    int amount();

    /** The type of damage. */
    DamageType damageType();

    /** Whether it was a critical hit. */
    boolean isCritical();
}
