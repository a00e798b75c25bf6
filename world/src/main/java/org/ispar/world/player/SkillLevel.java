package org.ispar.world.player;

import org.ispar.core.terms.Training;

/** One of the player's skills. */
public interface SkillLevel {
    /** How far it has been learnt. */
    Training training();

    /** Its value with enchantments and vitae: the one that the server tests. */
    int current();

    /** Its value without enchantments and vitae. */
    int base();

    /** How many times it has been raised. */
    int ranks();

    /** The experience that has been spent on it. */
    long experienceSpent();
}
