package org.ispar.world.objects.table;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.ArmorLevels;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.store.PropertyBag;
import org.jspecify.annotations.Nullable;

/**
 * An appraisal in compact form.
 *
 * @param figures what its profiles tell, by attribute, vital, type of damage and part of the body
 */
public record AppraisalRecord(
        boolean succeeded,
        PropertyBag told,
        PropertyBag figures,
        List<SpellId> spells,
        List<SpellId> enchantments,
        Optional<Weapon> weapon)
        implements Appraisal, StoredProperties {
    /** Marks a spell that was cast on the item, as against one that the item casts. */
    private static final int IN_FORCE = 0x8000;

    public static AppraisalRecord of(AppraisalResult result) {
        var told = new PropertyBag.Builder();
        Descriptions.putAll(told, result.ints());
        Descriptions.putAll(told, result.longs());
        Descriptions.putAll(told, result.bools());
        Descriptions.putAll(told, result.floats());
        Descriptions.putAll(told, result.strings());
        Descriptions.putAll(told, result.dataIds());
        var figures = new PropertyBag.Builder();
        put(figures, result.armor());
        put(figures, result.armorLevels());
        put(figures, result.creature());
        List<LayeredSpell> spells = result.spells() == null ? List.of() : result.spells();
        return new AppraisalRecord(
                result.success(),
                told.build(),
                figures.build(),
                spellsOf(spells, 0),
                spellsOf(spells, IN_FORCE),
                Optional.ofNullable(result.weapon()).map(WeaponFigures::of));
    }

    @Override
    public OptionalDouble protection(DamageType against) {
        return figures.get(against) instanceof Float factor
                ? OptionalDouble.of(factor)
                : OptionalDouble.empty();
    }

    @Override
    public Map<BodyPart, Integer> armorLevels() {
        var levels = new LinkedHashMap<BodyPart, Integer>();
        figures.forEach((key, value) -> {
            if (key instanceof BodyPart part) {
                levels.put(part, (Integer) value);
            }
        });
        return Collections.unmodifiableMap(levels);
    }

    @Override
    public OptionalInt attribute(Attribute attribute) {
        return figure(attribute);
    }

    @Override
    public OptionalInt vital(Vital vital) {
        return figure(vital);
    }

    @Override
    public @Nullable Object find(Named key) {
        return told.get(key);
    }

    @Override
    public void forEachProperty(BiConsumer<Named, Object> action) {
        told.forEach(action);
    }

    @Override
    public String toString() {
        return (succeeded ? "appraisal " : "failed appraisal ") + properties();
    }

    private OptionalInt figure(Named key) {
        return figures.get(key) instanceof Integer value
                ? OptionalInt.of(value)
                : OptionalInt.empty();
    }

    private static List<SpellId> spellsOf(List<LayeredSpell> spells, int mark) {
        return spells.stream()
                .filter(spell -> (spell.layer() & IN_FORCE) == mark)
                .map(LayeredSpell::id)
                .toList();
    }

    private static void put(PropertyBag.Builder figures, @Nullable ArmorProfile armor) {
        if (armor != null) {
            figures.put(DamageType.SLASH, armor.slashing());
            figures.put(DamageType.PIERCE, armor.piercing());
            figures.put(DamageType.BLUDGEON, armor.bludgeoning());
            figures.put(DamageType.COLD, armor.cold());
            figures.put(DamageType.FIRE, armor.fire());
            figures.put(DamageType.ACID, armor.acid());
            figures.put(DamageType.NETHER, armor.nether());
            figures.put(DamageType.ELECTRIC, armor.lightning());
        }
    }

    private static void put(PropertyBag.Builder figures, @Nullable ArmorLevels levels) {
        if (levels != null) {
            figures.put(BodyPart.HEAD, levels.head());
            figures.put(BodyPart.CHEST, levels.chest());
            figures.put(BodyPart.ABDOMEN, levels.abdomen());
            figures.put(BodyPart.UPPER_ARM, levels.upperArm());
            figures.put(BodyPart.LOWER_ARM, levels.lowerArm());
            figures.put(BodyPart.HAND, levels.hand());
            figures.put(BodyPart.UPPER_LEG, levels.upperLeg());
            figures.put(BodyPart.LOWER_LEG, levels.lowerLeg());
            figures.put(BodyPart.FOOT, levels.foot());
        }
    }

    private static void put(PropertyBag.Builder figures, @Nullable CreatureProfile creature) {
        if (creature == null) {
            return;
        }
        figures.put(Vital.HEALTH, creature.health());
        figures.put(Vital.MAX_HEALTH, creature.maxHealth());
        var rest = creature.attributes();
        if (rest != null) {
            figures.put(Attribute.STRENGTH, rest.strength());
            figures.put(Attribute.ENDURANCE, rest.endurance());
            figures.put(Attribute.QUICKNESS, rest.quickness());
            figures.put(Attribute.COORDINATION, rest.coordination());
            figures.put(Attribute.FOCUS, rest.focus());
            figures.put(Attribute.SELF, rest.self());
            figures.put(Vital.STAMINA, rest.stamina());
            figures.put(Vital.MAX_STAMINA, rest.maxStamina());
            figures.put(Vital.MANA, rest.mana());
            figures.put(Vital.MAX_MANA, rest.maxMana());
        }
    }

    private record WeaponFigures(
            DamageType damageType,
            Skill skill,
            int damage,
            double variance,
            double damageMultiplier,
            double attackMultiplier,
            int speed)
            implements Weapon {
        static Weapon of(WeaponProfile profile) {
            return new WeaponFigures(
                    profile.damageType(),
                    profile.skill(),
                    profile.damage(),
                    profile.variance(),
                    profile.damageModifier(),
                    profile.offense(),
                    profile.speed());
        }
    }
}
