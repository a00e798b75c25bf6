package org.ispar.world.events;

/**
 * Fires when the player's spell harms a creature without killing it. A drain that feeds the caster
 * has none: the server tells only what was gained.
 */
public interface SpellDamageDealt extends SpellDamage {
    /** The name of who was harmed; the server gives no guid. */
    String targetName();
}
