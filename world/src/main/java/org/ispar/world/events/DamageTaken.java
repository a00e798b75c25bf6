package org.ispar.world.events;

import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.world.Event;

/**
 * Fires when a blow or a missile hits the player. Spells have {@link SpellDamageTaken}; {@link
 * VitalChanged} fires for every loss.
 */
public interface DamageTaken extends Event {
    /** The name of who hit; the server gives no guid. */
    String attackerName();

    /** The points of health lost. */
    int amount();

    /** The type of damage. */
    DamageType damageType();

    /** Whether it was a critical hit. */
    boolean isCritical();

    /** Where it hit. */
    BodyPart bodyPart();
}
