package org.ispar.world.objects.table;

import static java.util.Map.entry;

import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile.Attributes;
import org.ispar.protocol.message.appraisal.HookProfile;
import org.ispar.protocol.message.appraisal.HookedKind;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.jspecify.annotations.Nullable;

/**
 * An appraisal sends some properties not in its tables but as the fields of a profile. This says
 * which field of one kind of profile is which property.
 */
record ProfileFields<P>(Map<Named, Function<P, Object>> fields) {
    static final ProfileFields<WeaponProfile> WEAPON =
            new ProfileFields<>(
                    Map.ofEntries(
                            entry(IntProperty.DAMAGE_TYPE, weapon -> weapon.damageType().value()),
                            entry(IntProperty.WEAPON_TIME, WeaponProfile::speed),
                            entry(IntProperty.WEAPON_SKILL, weapon -> weapon.skill().value()),
                            entry(IntProperty.DAMAGE, WeaponProfile::damage),
                            entry(FloatProperty.DAMAGE_VARIANCE, WeaponProfile::variance),
                            entry(FloatProperty.DAMAGE_MOD, WeaponProfile::damageModifier),
                            entry(FloatProperty.WEAPON_LENGTH, WeaponProfile::length),
                            entry(FloatProperty.MAXIMUM_VELOCITY, WeaponProfile::maxVelocity),
                            entry(FloatProperty.WEAPON_OFFENSE, WeaponProfile::offense)));

    static final ProfileFields<ArmorProfile> ARMOR =
            new ProfileFields<>(
                    Map.ofEntries(
                            entry(
                                    FloatProperty.ARMOR_MOD_VS_SLASH,
                                    armor -> (double) armor.slashing()),
                            entry(
                                    FloatProperty.ARMOR_MOD_VS_PIERCE,
                                    armor -> (double) armor.piercing()),
                            entry(
                                    FloatProperty.ARMOR_MOD_VS_BLUDGEON,
                                    armor -> (double) armor.bludgeoning()),
                            entry(FloatProperty.ARMOR_MOD_VS_COLD, armor -> (double) armor.cold()),
                            entry(FloatProperty.ARMOR_MOD_VS_FIRE, armor -> (double) armor.fire()),
                            entry(FloatProperty.ARMOR_MOD_VS_ACID, armor -> (double) armor.acid()),
                            entry(
                                    FloatProperty.ARMOR_MOD_VS_NETHER,
                                    armor -> (double) armor.nether()),
                            entry(
                                    FloatProperty.ARMOR_MOD_VS_ELECTRIC,
                                    armor -> (double) armor.lightning())));

    /** Like the rest of a hook's appraisal, these are about what hangs on it. */
    static final ProfileFields<HookProfile> HOOK =
            new ProfileFields<>(
                    Map.ofEntries(
                            entry(
                                    IntProperty.VALID_LOCATIONS,
                                    hook -> hook.validLocations().value()),
                            entry(IntProperty.AMMO_TYPE, hook -> hook.ammoType().value()),
                            entry(
                                    BoolProperty.INSCRIBABLE,
                                    hook -> hook.kind().has(HookedKind.INSCRIBABLE))));

    static final ProfileFields<CreatureProfile> HEALTH =
            new ProfileFields<>(
                    Map.ofEntries(
                            entry(Vital.HEALTH, CreatureProfile::health),
                            entry(Vital.MAX_HEALTH, CreatureProfile::maxHealth)));

    static final ProfileFields<Attributes> ATTRIBUTES =
            new ProfileFields<>(
                    Map.ofEntries(
                            entry(Attribute.STRENGTH, Attributes::strength),
                            entry(Attribute.ENDURANCE, Attributes::endurance),
                            entry(Attribute.QUICKNESS, Attributes::quickness),
                            entry(Attribute.COORDINATION, Attributes::coordination),
                            entry(Attribute.FOCUS, Attributes::focus),
                            entry(Attribute.SELF, Attributes::self),
                            entry(Vital.STAMINA, Attributes::stamina),
                            entry(Vital.MAX_STAMINA, Attributes::maxStamina),
                            entry(Vital.MANA, Attributes::mana),
                            entry(Vital.MAX_MANA, Attributes::maxMana)));

    @Nullable Object find(@Nullable P profile, Named key) {
        if (profile == null) {
            return null;
        }
        var field = fields.get(key);
        return field == null ? null : field.apply(profile);
    }

    void forEach(@Nullable P profile, BiConsumer<Named, Object> action) {
        if (profile != null) {
            fields.forEach((key, field) -> action.accept(key, field.apply(profile)));
        }
    }
}
