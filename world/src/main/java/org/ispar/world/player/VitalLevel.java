package org.ispar.world.player;

/** The player's health, stamina or mana. */
public interface VitalLevel {
    /** How much is left. */
    int current();

    /** The most there can be, with enchantments and vitae. */
    int maximum();

    /** The maximum without enchantments and vitae. */
    int base();

    /** What is left as a share of the maximum, from 0 to 1. */
    double fraction();

    /** How many times it has been raised. */
    int ranks();

    /** The experience that has been spent on it. */
    long experienceSpent();
}
