package org.ispar.world.objects.table;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.appraisal.ArmorLevels;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.HookProfile;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.store.PropertyBag;
import org.ispar.world.store.WireTables;
import org.jspecify.annotations.Nullable;

/**
 * An appraisal in compact form.
 *
 * @param told the properties of its tables; those of its profiles take precedence
 */
public record AppraisalRecord(
        boolean succeeded,
        PropertyBag told,
        List<SpellId> spells,
        List<SpellId> enchantments,
        @Nullable WeaponProfile weaponProfile,
        @Nullable ArmorProfile armor,
        @Nullable ArmorLevels levels,
        @Nullable CreatureProfile creature,
        @Nullable HookProfile hook,
        EnchantedValues enchanted)
        implements Appraisal, StoredProperties {
    /** Marks a spell that was cast on the item, as against one that the item casts. */
    private static final int IN_FORCE = 0x8000;

    private static final Map<DamageType, FloatProperty> PROTECTIONS =
            Map.of(
                    DamageType.SLASH,
                    FloatProperty.ARMOR_MOD_VS_SLASH,
                    DamageType.PIERCE,
                    FloatProperty.ARMOR_MOD_VS_PIERCE,
                    DamageType.BLUDGEON,
                    FloatProperty.ARMOR_MOD_VS_BLUDGEON,
                    DamageType.COLD,
                    FloatProperty.ARMOR_MOD_VS_COLD,
                    DamageType.FIRE,
                    FloatProperty.ARMOR_MOD_VS_FIRE,
                    DamageType.ACID,
                    FloatProperty.ARMOR_MOD_VS_ACID,
                    DamageType.NETHER,
                    FloatProperty.ARMOR_MOD_VS_NETHER,
                    DamageType.ELECTRIC,
                    FloatProperty.ARMOR_MOD_VS_ELECTRIC);

    public static AppraisalRecord of(AppraisalResult result) {
        var told = new PropertyBag.Builder();
        Descriptions.putAll(told, result.ints());
        Descriptions.putAll(told, result.longs());
        Descriptions.putAll(told, result.bools());
        Descriptions.putAll(told, result.floats());
        Descriptions.putAll(told, result.strings());
        Descriptions.putAll(told, result.dataIds());
        List<LayeredSpell> spells = result.spells() == null ? List.of() : result.spells();
        return new AppraisalRecord(
                result.success(),
                told.build(),
                spellsOf(spells, 0),
                spellsOf(spells, IN_FORCE),
                result.weapon(),
                result.armor(),
                result.armorLevels(),
                result.creature(),
                result.hook(),
                EnchantedValues.of(result));
    }

    /** The reverse of {@link #of}. */
    public AppraisalResult toMessage(ObjectGuid guid) {
        var tables = WireTables.of(told);
        var layered =
                Stream.concat(
                                spells.stream().map(spell -> new LayeredSpell(spell, 0)),
                                enchantments.stream()
                                        .map(spell -> new LayeredSpell(spell, IN_FORCE)))
                        .toList();
        return new AppraisalResultBuilder()
                .guid(guid)
                .success(succeeded)
                .ints(tables.ints())
                .longs(tables.longs())
                .bools(tables.bools())
                .floats(tables.floats())
                .strings(tables.strings())
                .dataIds(tables.dataIds())
                .spells(layered.isEmpty() ? null : layered)
                .weapon(weaponProfile)
                .armor(armor)
                .armorLevels(levels)
                .creature(creature)
                .hook(hook)
                .armorHighlights(enchanted.armor())
                .weaponHighlights(enchanted.weapon())
                .resistHighlights(enchanted.resists())
                .build();
    }

    @Override
    public Set<Named> buffed() {
        return enchanted.keys(true);
    }

    @Override
    public Set<Named> debuffed() {
        return enchanted.keys(false);
    }

    @Override
    public Optional<Weapon> weapon() {
        return Optional.ofNullable(weaponProfile).map(WeaponFigures::of);
    }

    @Override
    public OptionalDouble protection(DamageType against) {
        var key = PROTECTIONS.get(against);
        return key == null ? OptionalDouble.empty() : get(key);
    }

    @Override
    public Map<BodyPart, Integer> armorLevels() {
        var byPart = new LinkedHashMap<BodyPart, Integer>();
        if (levels != null) {
            byPart.put(BodyPart.HEAD, levels.head());
            byPart.put(BodyPart.CHEST, levels.chest());
            byPart.put(BodyPart.ABDOMEN, levels.abdomen());
            byPart.put(BodyPart.UPPER_ARM, levels.upperArm());
            byPart.put(BodyPart.LOWER_ARM, levels.lowerArm());
            byPart.put(BodyPart.HAND, levels.hand());
            byPart.put(BodyPart.UPPER_LEG, levels.upperLeg());
            byPart.put(BodyPart.LOWER_LEG, levels.lowerLeg());
            byPart.put(BodyPart.FOOT, levels.foot());
        }
        return Collections.unmodifiableMap(byPart);
    }

    @Override
    public OptionalInt attribute(Attribute attribute) {
        return get(attribute);
    }

    @Override
    public OptionalInt vital(Vital vital) {
        return get(vital);
    }

    @Override
    public @Nullable Object find(Named key) {
        if (key instanceof Attribute || key instanceof Vital) {
            var health = ProfileFields.HEALTH.find(creature, key);
            return health != null || creature == null
                    ? health
                    : ProfileFields.ATTRIBUTES.find(creature.attributes(), key);
        }
        var value = ProfileFields.WEAPON.find(weaponProfile, key);
        value = value != null ? value : ProfileFields.ARMOR.find(armor, key);
        value = value != null ? value : ProfileFields.HOOK.find(hook, key);
        return value != null ? value : told.get(key);
    }

    @Override
    public void forEachProperty(BiConsumer<Named, Object> action) {
        told.forEach(action);
        ProfileFields.WEAPON.forEach(weaponProfile, action);
        ProfileFields.ARMOR.forEach(armor, action);
        ProfileFields.HOOK.forEach(hook, action);
    }

    @Override
    public String toString() {
        return (succeeded ? "appraisal " : "failed appraisal ") + properties();
    }

    private static List<SpellId> spellsOf(List<LayeredSpell> spells, int mark) {
        return spells.stream()
                .filter(spell -> (spell.layer() & IN_FORCE) == mark)
                .map(LayeredSpell::id)
                .toList();
    }

    private record WeaponFigures(
            DamageType damageType,
            Skill skill,
            int damage,
            double variance,
            double damageMultiplier,
            double attackMultiplier,
            int speed,
            double missileSpeed)
            implements Weapon {
        static Weapon of(WeaponProfile profile) {
            return new WeaponFigures(
                    profile.damageType(),
                    profile.skill(),
                    profile.damage(),
                    profile.variance(),
                    profile.damageModifier(),
                    profile.offense(),
                    profile.speed(),
                    profile.maxVelocity());
        }
    }
}
