package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/** What kind of thing an object is; also the kinds that a tool works on or a vendor buys. */
public final class ItemType extends Flags<ItemType> {
    public static final ItemType NONE = new ItemType(0x0);
    public static final ItemType MELEE_WEAPON = new ItemType(0x1);
    public static final ItemType ARMOR = new ItemType(0x2);
    public static final ItemType CLOTHING = new ItemType(0x4);
    public static final ItemType JEWELRY = new ItemType(0x8);
    public static final ItemType CREATURE = new ItemType(0x10);
    public static final ItemType FOOD = new ItemType(0x20);
    public static final ItemType MONEY = new ItemType(0x40);
    public static final ItemType MISC = new ItemType(0x80);
    public static final ItemType MISSILE_WEAPON = new ItemType(0x100);
    public static final ItemType CONTAINER = new ItemType(0x200);
    public static final ItemType USELESS = new ItemType(0x400);
    public static final ItemType GEM = new ItemType(0x800);
    public static final ItemType SPELL_COMPONENTS = new ItemType(0x1000);
    public static final ItemType WRITABLE = new ItemType(0x2000);
    public static final ItemType KEY = new ItemType(0x4000);
    public static final ItemType CASTER = new ItemType(0x8000);
    public static final ItemType PORTAL = new ItemType(0x10000);
    public static final ItemType LOCKABLE = new ItemType(0x20000);
    public static final ItemType PROMISSORY_NOTE = new ItemType(0x40000);
    public static final ItemType MANA_STONE = new ItemType(0x80000);
    public static final ItemType SERVICE = new ItemType(0x100000);
    public static final ItemType MAGIC_WIELDABLE = new ItemType(0x200000);
    public static final ItemType CRAFT_COOKING_BASE = new ItemType(0x400000);
    public static final ItemType CRAFT_ALCHEMY_BASE = new ItemType(0x800000);
    public static final ItemType CRAFT_FLETCHING_BASE = new ItemType(0x2000000);
    public static final ItemType CRAFT_ALCHEMY_INTERMEDIATE = new ItemType(0x4000000);
    public static final ItemType CRAFT_FLETCHING_INTERMEDIATE = new ItemType(0x8000000);
    public static final ItemType LIFESTONE = new ItemType(0x10000000);
    public static final ItemType TINKERING_TOOL = new ItemType(0x20000000);
    public static final ItemType TINKERING_MATERIAL = new ItemType(0x40000000);
    public static final ItemType GAMEBOARD = new ItemType(0x80000000);
    public static final ItemType WEAPON = new ItemType(0x101);
    public static final ItemType WEAPON_OR_CASTER = new ItemType(0x8101);

    private ItemType(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static ItemType of(int bits) {
        return canonical(new ItemType(bits));
    }

    @Override
    protected ItemType withBits(int bits) {
        return of(bits);
    }
}
