package org.ispar.client;

/** How a spell works. More kinds may be added. */
public enum SpellKind {
    /** It changes a creature or an item for a time. */
    ENCHANTMENT,
    /** Something flies, and takes effect on what it hits. */
    PROJECTILE,
    /** It raises or lowers health, stamina or mana at once. */
    BOOST,
    /** It turns one vital into another, or drains a creature's into the caster's. */
    TRANSFER,
    /** It ties to, recalls to or summons a portal or a lifestone, or sends someone somewhere. */
    PORTAL,
    /** It ends enchantments. */
    DISPEL,
    /** A kind that the game doesn't have. */
    OTHER
}
