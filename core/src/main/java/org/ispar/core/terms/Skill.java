package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** Something that a character can learn. Some are retired, and no server sends them. */
public final class Skill extends Named {
    public static final Skill NONE = new Skill(0);
    public static final Skill AXE = new Skill(1);
    public static final Skill BOW = new Skill(2);
    public static final Skill CROSSBOW = new Skill(3);
    public static final Skill DAGGER = new Skill(4);
    public static final Skill MACE = new Skill(5);
    public static final Skill MELEE_DEFENSE = new Skill(6);
    public static final Skill MISSILE_DEFENSE = new Skill(7);
    public static final Skill SLING = new Skill(8);
    public static final Skill SPEAR = new Skill(9);
    public static final Skill STAFF = new Skill(10);
    public static final Skill SWORD = new Skill(11);
    public static final Skill THROWN_WEAPON = new Skill(12);
    public static final Skill UNARMED_COMBAT = new Skill(13);
    public static final Skill ARCANE_LORE = new Skill(14);
    public static final Skill MAGIC_DEFENSE = new Skill(15);
    public static final Skill MANA_CONVERSION = new Skill(16);
    public static final Skill SPELLCRAFT = new Skill(17);
    public static final Skill ITEM_TINKERING = new Skill(18);
    public static final Skill ASSESS_PERSON = new Skill(19);
    public static final Skill DECEPTION = new Skill(20);
    public static final Skill HEALING = new Skill(21);
    public static final Skill JUMP = new Skill(22);
    public static final Skill LOCKPICK = new Skill(23);
    public static final Skill RUN = new Skill(24);
    public static final Skill AWARENESS = new Skill(25);
    public static final Skill ARMS_AND_ARMOR_REPAIR = new Skill(26);
    public static final Skill ASSESS_CREATURE = new Skill(27);
    public static final Skill WEAPON_TINKERING = new Skill(28);
    public static final Skill ARMOR_TINKERING = new Skill(29);
    public static final Skill MAGIC_ITEM_TINKERING = new Skill(30);
    public static final Skill CREATURE_ENCHANTMENT = new Skill(31);
    public static final Skill ITEM_ENCHANTMENT = new Skill(32);
    public static final Skill LIFE_MAGIC = new Skill(33);
    public static final Skill WAR_MAGIC = new Skill(34);
    public static final Skill LEADERSHIP = new Skill(35);
    public static final Skill LOYALTY = new Skill(36);
    public static final Skill FLETCHING = new Skill(37);
    public static final Skill ALCHEMY = new Skill(38);
    public static final Skill COOKING = new Skill(39);
    public static final Skill SALVAGING = new Skill(40);
    public static final Skill TWO_HANDED_COMBAT = new Skill(41);
    public static final Skill GEARCRAFT = new Skill(42);
    public static final Skill VOID_MAGIC = new Skill(43);
    public static final Skill HEAVY_WEAPONS = new Skill(44);
    public static final Skill LIGHT_WEAPONS = new Skill(45);
    public static final Skill FINESSE_WEAPONS = new Skill(46);
    public static final Skill MISSILE_WEAPONS = new Skill(47);
    public static final Skill SHIELD = new Skill(48);
    public static final Skill DUAL_WIELD = new Skill(49);
    public static final Skill RECKLESSNESS = new Skill(50);
    public static final Skill SNEAK_ATTACK = new Skill(51);
    public static final Skill DIRTY_FIGHTING = new Skill(52);
    public static final Skill CHALLENGE = new Skill(53);
    public static final Skill SUMMONING = new Skill(54);

    private Skill(int value) {
        super(value);
    }

    /** The skill with this number, named or not. */
    public static Skill of(int value) {
        return canonical(new Skill(value));
    }
}
