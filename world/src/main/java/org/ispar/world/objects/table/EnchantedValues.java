package org.ispar.world.objects.table;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Flags;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.AppraisalResult.ArmorHighlights;
import org.ispar.protocol.message.appraisal.AppraisalResult.ResistHighlights;
import org.ispar.protocol.message.appraisal.AppraisalResult.WeaponHighlights;
import org.ispar.protocol.message.appraisal.ArmorStats;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureStats;
import org.ispar.protocol.message.appraisal.ResistStats;
import org.ispar.protocol.message.appraisal.WeaponStats;
import org.jspecify.annotations.Nullable;

/** An appraisal marks enchanted values with bits. This says which bit is which property. */
public record EnchantedValues(
        @Nullable ArmorHighlights armor,
        @Nullable WeaponHighlights weapon,
        @Nullable ResistHighlights resists,
        CreatureProfile.@Nullable Highlights creature) {
    private record Bit<F extends Flags<F>>(F flag, Named key) {}

    private static final List<Bit<ArmorStats>> ARMOR =
            List.of(
                    new Bit<>(ArmorStats.ARMOR_LEVEL, IntProperty.ARMOR_LEVEL),
                    new Bit<>(ArmorStats.SLASHING_PROTECTION, FloatProperty.ARMOR_MOD_VS_SLASH),
                    new Bit<>(ArmorStats.PIERCING_PROTECTION, FloatProperty.ARMOR_MOD_VS_PIERCE),
                    new Bit<>(
                            ArmorStats.BLUDGEONING_PROTECTION, FloatProperty.ARMOR_MOD_VS_BLUDGEON),
                    new Bit<>(ArmorStats.COLD_PROTECTION, FloatProperty.ARMOR_MOD_VS_COLD),
                    new Bit<>(ArmorStats.FIRE_PROTECTION, FloatProperty.ARMOR_MOD_VS_FIRE),
                    new Bit<>(ArmorStats.ACID_PROTECTION, FloatProperty.ARMOR_MOD_VS_ACID),
                    new Bit<>(
                            ArmorStats.LIGHTNING_PROTECTION, FloatProperty.ARMOR_MOD_VS_ELECTRIC));

    private static final List<Bit<WeaponStats>> WEAPON =
            List.of(
                    new Bit<>(WeaponStats.ATTACK_SKILL, FloatProperty.WEAPON_OFFENSE),
                    new Bit<>(WeaponStats.MELEE_DEFENSE, FloatProperty.WEAPON_DEFENSE),
                    new Bit<>(WeaponStats.SPEED, IntProperty.WEAPON_TIME),
                    new Bit<>(WeaponStats.DAMAGE, IntProperty.DAMAGE),
                    new Bit<>(WeaponStats.DAMAGE_VARIANCE, FloatProperty.DAMAGE_VARIANCE),
                    new Bit<>(WeaponStats.DAMAGE_MOD, FloatProperty.DAMAGE_MOD));

    /** The other bits are about the wielder's resistances, which no appraisal has values for. */
    private static final List<Bit<ResistStats>> CASTER =
            List.of(
                    new Bit<>(ResistStats.MANA_CONVERSION_MOD, FloatProperty.MANA_CONVERSION_MOD),
                    new Bit<>(
                            ResistStats.ELEMENTAL_DAMAGE_MOD, FloatProperty.ELEMENTAL_DAMAGE_MOD));

    private static final List<Bit<CreatureStats>> CREATURE =
            List.of(
                    new Bit<>(CreatureStats.STRENGTH, Attribute.STRENGTH),
                    new Bit<>(CreatureStats.ENDURANCE, Attribute.ENDURANCE),
                    new Bit<>(CreatureStats.QUICKNESS, Attribute.QUICKNESS),
                    new Bit<>(CreatureStats.COORDINATION, Attribute.COORDINATION),
                    new Bit<>(CreatureStats.FOCUS, Attribute.FOCUS),
                    new Bit<>(CreatureStats.SELF, Attribute.SELF),
                    new Bit<>(CreatureStats.HEALTH, Vital.MAX_HEALTH),
                    new Bit<>(CreatureStats.STAMINA, Vital.MAX_STAMINA),
                    new Bit<>(CreatureStats.MANA, Vital.MAX_MANA));

    static EnchantedValues of(AppraisalResult result) {
        return new EnchantedValues(
                result.armorHighlights(),
                result.weaponHighlights(),
                result.resistHighlights(),
                result.creature() == null ? null : result.creature().highlights());
    }

    /** The enchanted values that are better for it, or else those that are worse. */
    Set<Named> keys(boolean better) {
        var keys = new LinkedHashSet<Named>();
        if (armor != null) {
            keys.addAll(keys(ARMOR, armor.enchanted(), armor.raised(), better));
        }
        if (weapon != null) {
            keys.addAll(keys(WEAPON, weapon.enchanted(), weapon.raised(), better));
        }
        if (resists != null) {
            keys.addAll(keys(CASTER, resists.enchanted(), resists.raised(), better));
        }
        if (creature != null) {
            keys.addAll(keys(CREATURE, creature.enchanted(), creature.raised(), better));
        }
        return Collections.unmodifiableSet(keys);
    }

    private static <F extends Flags<F>> List<Named> keys(
            List<Bit<F>> bits, F enchanted, F raised, boolean better) {
        return bits.stream()
                .filter(bit -> enchanted.has(bit.flag()) && raised.has(bit.flag()) == better)
                .map(Bit::key)
                .toList();
    }
}
