package org.ispar.world.player;

/** One of the player's attributes. */
public interface AttributeLevel {
    /** Its value with enchantments. */
    int current();

    /** Its value without enchantments. */
    int base();

    /** How many times it has been raised. */
    int ranks();

    /** The experience that has been spent on it. */
    long experienceSpent();
}
