package org.ispar.client;

/**
 * What a new character is good at: how its attribute points and skill credits are spent. Each can
 * run, jump and resist magic. More may be added.
 */
public enum Profession {
    /** Strong, and specialized in heavy weapons and melee defence, with a shield and healing. */
    SOLDIER,
    /** Deft, and specialized in missile weapons, with melee defence, healing and item magic. */
    ARCHER,
    /** Frail, and specialized in war magic, with life magic and mana conversion. */
    MAGE,
    /** Trained in life, creature and item magic, to strengthen others. */
    ENCHANTER
}
