package org.ispar.client;

/** Where a character can recall to without a spell. More may be added. */
public enum Recall {
    /** The lifestone that it last used. This takes half of its mana. */
    LIFESTONE,
    /** The marketplace. */
    MARKETPLACE,
    /** Its own house. */
    HOUSE,
    /** Its monarch's mansion or villa. */
    MANSION,
    /** Its allegiance's bindstone. */
    HOMETOWN,
    /** The arena for player killers. */
    PK_ARENA,
    /** The arena for player killers lite. */
    PK_LITE_ARENA
}
