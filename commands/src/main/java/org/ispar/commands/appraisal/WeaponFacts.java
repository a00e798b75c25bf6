package org.ispar.commands.appraisal;

import java.util.List;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.AmmoType;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;

/** How a weapon, a launcher, ammunition or a caster fights. */
final class WeaponFacts {
    /** By the number of the weapon's type, from 1. A heritage has a mastery of some. */
    private static final List<String> TYPES =
            List.of(
                    "Unarmed",
                    "Sword",
                    "Axe",
                    "Mace",
                    "Spear",
                    "Dagger",
                    "Staff",
                    "Bow",
                    "Crossbow",
                    "Thrown");

    private static final double GRAVITY = 9.8;

    /** 85 yards. */
    private static final double MAX_RANGE_METRES = 77.7;

    /** How much of a caster's elemental bonus counts against players on ACE. */
    private static final double SHARE_AGAINST_PLAYERS = 0.5;

    private WeaponFacts() {}

    static void add(FactList facts, ClientObject item) {
        item.appraisal().flatMap(Appraisal::weapon).ifPresent(weapon -> addWeapon(facts, weapon));
        facts.addUnlessZero(
                "Ammunition", IntProperty.AMMO_TYPE, type -> Names.of(AmmoType.of(type)));
        facts.addUnlessZero("Cleaves", IntProperty.CLEAVING, count -> count + " enemies in front");
        addBonus(facts, "Attack", FloatProperty.WEAPON_OFFENSE);
        addBonus(facts, "Melee Defense", FloatProperty.WEAPON_DEFENSE);
        addBonus(facts, "Missile Defense", FloatProperty.WEAPON_MISSILE_DEFENSE);
        addBonus(facts, "Magic Defense", FloatProperty.WEAPON_MAGIC_DEFENSE);
        facts.addUnless(
                0,
                "Bonuses",
                FloatProperty.MANA_CONVERSION_MOD,
                share -> "Mana Conversion " + Figures.bonus(1 + share));
        facts.addUnless(
                1,
                "Spell damage",
                FloatProperty.ELEMENTAL_DAMAGE_MOD,
                factor -> element(facts) + " " + Figures.bonus(factor));
        facts.addUnless(
                1,
                "Spell damage",
                FloatProperty.ELEMENTAL_DAMAGE_MOD,
                factor ->
                        Figures.bonus(Math.min(factor, 1 + (factor - 1) * SHARE_AGAINST_PLAYERS))
                                + " against players");
    }

    private static void addWeapon(FactList facts, Appraisal.Weapon weapon) {
        var places = EquipMask.of(facts.number(IntProperty.VALID_LOCATIONS));
        boolean isRanged = places.has(EquipMask.MISSILE_WEAPON);
        if (!weapon.skill().equals(Skill.NONE)) {
            int type = facts.number(IntProperty.WEAPON_TYPE);
            facts.add(
                    "Skill",
                    Names.of(weapon.skill())
                            + (type >= 1 && type <= TYPES.size()
                                    ? " (" + TYPES.get(type - 1) + ")"
                                    : ""));
        }
        addDamage(facts, weapon, isRanged && facts.number(IntProperty.AMMO_TYPE) != 0);
        if (!places.has(EquipMask.MISSILE_AMMO)) {
            facts.add("Speed", IntProperty.WEAPON_TIME);
        }
        if (isRanged) {
            facts.addUnless(
                    0,
                    "Range",
                    FloatProperty.MAXIMUM_VELOCITY,
                    speed ->
                            Math.round(Math.min(MAX_RANGE_METRES, speed * speed / GRAVITY)) + " m");
        }
    }

    /** A launcher does no damage itself: it adds to its ammunition's. */
    private static void addDamage(FactList facts, Appraisal.Weapon weapon, boolean isLauncher) {
        if (isLauncher) {
            facts.addUnlessZero("Damage", IntProperty.DAMAGE, Figures::signed);
        } else if (weapon.damage() > 0 || facts.isEnchanted(IntProperty.DAMAGE)) {
            var least = Figures.rounded(weapon.damage() * (1 - weapon.variance()));
            facts.add(
                    "Damage",
                    least + " to " + weapon.damage() + " " + element(facts),
                    IntProperty.DAMAGE,
                    FloatProperty.DAMAGE_VARIANCE);
        }
        facts.addUnless(
                1,
                "Damage",
                FloatProperty.DAMAGE_MOD,
                factor -> "modifier " + Figures.bonus(factor));
        facts.addUnlessZero(
                "Damage",
                IntProperty.ELEMENTAL_DAMAGE_BONUS,
                bonus -> element(facts) + " " + Figures.signed(bonus));
    }

    private static void addBonus(FactList facts, String skill, FloatProperty key) {
        facts.addUnless(1, "Bonuses", key, factor -> skill + " " + Figures.bonus(factor));
    }

    private static String element(FactList facts) {
        var type = DamageType.of(facts.number(IntProperty.DAMAGE_TYPE));
        // Prismatic ammunition has the type that ACE calls Base, and takes its launcher's.
        return type.equals(DamageType.BASE) ? "Prismatic" : Names.of(type).replace(", ", "/");
    }
}
