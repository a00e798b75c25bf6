package org.ispar.practice.content;

import java.util.Locale;

/** What a template's objects do. Each kind but the last four can be named in a world file. */
public enum Kind {
    ITEM(Category.ITEM),
    GEM(Category.ITEM),
    COINS(Category.ITEM),
    PACK(Category.ITEM),
    MELEE_WEAPON(Category.ITEM),
    SHIELD(Category.ITEM),
    BOW(Category.ITEM),
    ARROWS(Category.ITEM),
    WAND(Category.ITEM),
    CLOTHING(Category.ITEM),
    FOOD(Category.ITEM),
    POTION(Category.ITEM),
    HEALING_KIT(Category.ITEM),
    KEY(Category.ITEM),
    BOOK(Category.ITEM),
    SALVAGE_TOOL(Category.ITEM),
    SCENERY(Category.FIXTURE),
    DOOR(Category.FIXTURE),
    CHEST(Category.FIXTURE),
    LIFESTONE(Category.FIXTURE),
    PORTAL(Category.FIXTURE),
    VENDOR(Category.CREATURE),
    VILLAGER(Category.CREATURE),
    MONSTER(Category.CREATURE),
    PLAYER(Category.CREATURE),
    CORPSE(Category.FIXTURE),
    SALVAGE(Category.ITEM),
    PROJECTILE(Category.FIXTURE);

    private enum Category {
        ITEM,
        FIXTURE,
        CREATURE
    }

    private final Category category;

    Kind(Category category) {
        this.category = category;
    }

    /** Whether a player can carry it. */
    public boolean isItem() {
        return category == Category.ITEM;
    }

    public boolean isCreature() {
        return category == Category.CREATURE;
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
