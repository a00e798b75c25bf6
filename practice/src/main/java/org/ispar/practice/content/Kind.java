package org.ispar.practice.content;

import java.util.Locale;

/** What a template's objects do. Each kind but the last four can be named in a world file. */
public enum Kind {
    ITEM(Nature.ITEM),
    GEM(Nature.ITEM),
    COINS(Nature.ITEM),
    PACK(Nature.ITEM),
    MELEE_WEAPON(Nature.ITEM),
    SHIELD(Nature.ITEM),
    BOW(Nature.ITEM),
    ARROWS(Nature.ITEM),
    WAND(Nature.ITEM),
    CLOTHING(Nature.ITEM),
    FOOD(Nature.ITEM),
    POTION(Nature.ITEM),
    HEALING_KIT(Nature.ITEM),
    KEY(Nature.ITEM),
    BOOK(Nature.ITEM),
    SALVAGE_TOOL(Nature.ITEM),
    SCENERY(Nature.FIXTURE),
    DOOR(Nature.FIXTURE),
    CHEST(Nature.FIXTURE),
    LIFESTONE(Nature.FIXTURE),
    PORTAL(Nature.FIXTURE),
    VENDOR(Nature.CREATURE),
    VILLAGER(Nature.CREATURE),
    MONSTER(Nature.CREATURE),
    PLAYER(Nature.CREATURE),
    CORPSE(Nature.FIXTURE),
    SALVAGE(Nature.ITEM),
    PROJECTILE(Nature.FIXTURE);

    private enum Nature {
        ITEM,
        FIXTURE,
        CREATURE
    }

    private final Nature nature;

    Kind(Nature nature) {
        this.nature = nature;
    }

    /** Whether a player can carry it. */
    public boolean isItem() {
        return nature == Nature.ITEM;
    }

    public boolean isCreature() {
        return nature == Nature.CREATURE;
    }

    /** False for what only the server itself makes. */
    public boolean isAuthored() {
        return compareTo(PLAYER) < 0;
    }

    /** The kind as a world file spells it. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isInscribable() {
        return this == BOOK || this == MELEE_WEAPON || this == BOW;
    }
}
