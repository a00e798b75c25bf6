package org.ispar.world.player.stats;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.world.objects.table.StoredProperties;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.VitalLevel;
import org.ispar.world.player.magic.MagicSubject;
import org.ispar.world.store.PropertyBag;
import org.ispar.world.subject.PlayerState;

/**
 * The totals of the player's attributes, vitals and skills, and what follows from them for moving.
 */
public final class StatTotals {
    private static final Set<Skill> MELEE =
            Set.of(
                    Skill.LIGHT_WEAPONS,
                    Skill.HEAVY_WEAPONS,
                    Skill.FINESSE_WEAPONS,
                    Skill.DUAL_WIELD,
                    Skill.TWO_HANDED_COMBAT);
    private static final Set<Skill> MAGIC =
            Set.of(
                    Skill.CREATURE_ENCHANTMENT,
                    Skill.ITEM_ENCHANTMENT,
                    Skill.LIFE_MAGIC,
                    Skill.WAR_MAGIC,
                    Skill.VOID_MAGIC);

    /** Spells can't take an attribute or a vital below these, unless it starts there. */
    private static final int LEAST_ATTRIBUTE = 10;

    private static final int LEAST_VITAL = 5;

    private static final int FASTEST_RUN_SKILL = 800;
    private static final float FASTEST_RUN_RATE = 4.5f;
    private static final float LEAST_JUMP_METRES = 0.35f;

    private final PropertyBag stats;
    private final EnchantmentEffects spells;
    private final StoredProperties properties;
    private final Formulas formulas;

    public StatTotals(PlayerState state, StoredProperties properties, Formulas formulas) {
        this.stats = state.get(StatsSubject.STATS);
        this.spells = new EnchantmentEffects(state.get(MagicSubject.ENCHANTMENTS));
        this.properties = properties;
        this.formulas = formulas;
    }

    /** Whether the server has sent an attribute, a skill or a vital's maximum. */
    public boolean isKnown(Named key) {
        return stats.get(key) != null;
    }

    public AttributeLevel attribute(Attribute attribute) {
        var state = BaseStats.attribute(stats, attribute);
        int base = state.innate() + state.ranks();
        int key = attribute.value();
        float total =
                base * spells.multiplier(EnchantmentType.ATTRIBUTE, key)
                        + spells.bonus(EnchantmentType.ATTRIBUTE, key);
        return new AttributeTotal(
                atLeast(LEAST_ATTRIBUTE, base, total), base, state.ranks(), state.experience());
    }

    public VitalLevel vital(Vital vital) {
        var state = BaseStats.vital(stats, vital);
        int own = state.innate() + state.ranks();
        if (vital.current().equals(Vital.HEALTH)) {
            own += property(IntProperty.GEAR_MAX_HEALTH) + 2 * property(IntProperty.ENLIGHTENMENT);
        }
        int key = vital.maximum().value();
        int raised = own + formulas.vital(vital, this::current);
        float total =
                raised * spells.multiplier(EnchantmentType.VITAL, key) * spells.vitae()
                        + spells.bonus(EnchantmentType.VITAL, key);
        return new VitalTotal(
                state.current(),
                atLeast(LEAST_VITAL, raised, total),
                own + formulas.vital(vital, this::base),
                state.ranks(),
                state.experience());
    }

    public SkillLevel skill(Skill skill) {
        var state = BaseStats.skill(stats, skill);
        var training = state.training();
        int own = state.innate() + state.ranks() + augmentedBase(skill, training);
        int raised = own + formulas.skill(skill, training, this::current);
        float total =
                raised * spells.multiplier(EnchantmentType.SKILL, skill.value()) * spells.vitae()
                        + augmentedPastVitae(training)
                        + spells.skillBonus(skill);
        return new SkillTotal(
                training,
                Math.max(0, Math.round(total)),
                own + formulas.skill(skill, training, this::base),
                state.ranks(),
                state.experience());
    }

    public Map<Skill, SkillLevel> skills() {
        var all = new TreeMap<Skill, SkillLevel>(Comparator.comparingInt(Skill::value));
        stats.forEach((key, _) -> {
            if (key instanceof Skill skill) {
                all.put(skill, skill(skill));
            }
        });
        return Collections.unmodifiableMap(all);
    }

    public float vitae() {
        return spells.vitae();
    }

    public int capacity() {
        int augmentations =
                Math.clamp(property(IntProperty.AUGMENTATION_INCREASED_CARRYING_CAPACITY), 0, 5);
        return current(Attribute.STRENGTH) * (150 + 30 * augmentations);
    }

    public float runRate() {
        int skill = skill(Skill.RUN).current();
        // The server treats the exhausted as overloaded.
        float load = vital(Vital.STAMINA).current() == 0 ? 0 : load();
        return skill >= FASTEST_RUN_SKILL
                ? FASTEST_RUN_RATE
                : (load * 11 * skill / (skill + 200) + 4) / 4;
    }

    public float jumpHeight(float power) {
        float skill = skill(Skill.JUMP).current();
        return Math.max(
                LEAST_JUMP_METRES,
                load() * Math.clamp(power, 0f, 1f) * (22.2f * skill / (skill + 1300) + 0.05f));
    }

    /** 1 up to the capacity, falling to 0 at twice the capacity. */
    private float load() {
        int capacity = capacity();
        return capacity <= 0
                ? 0
                : Math.clamp(2 - (float) property(IntProperty.ENCUMBRANCE_VAL) / capacity, 0f, 1f);
    }

    private int augmentedBase(Skill skill, Training training) {
        int skilled = 0;
        if (MELEE.contains(skill)) {
            skilled = property(IntProperty.AUGMENTATION_SKILLED_MELEE);
        } else if (skill.equals(Skill.MISSILE_WEAPONS)) {
            skilled = property(IntProperty.AUGMENTATION_SKILLED_MISSILE);
        } else if (MAGIC.contains(skill)) {
            skilled = property(IntProperty.AUGMENTATION_SKILLED_MAGIC);
        }
        int enlightened =
                training.value() >= Training.TRAINED.value()
                        ? property(IntProperty.ENLIGHTENMENT)
                        : 0;
        return 10 * skilled + enlightened + property(IntProperty.LUM_AUG_ALL_SKILLS);
    }

    private int augmentedPastVitae(Training training) {
        int specialized =
                training.equals(Training.SPECIALIZED)
                        ? 2 * property(IntProperty.LUM_AUG_SKILLED_SPEC)
                        : 0;
        return specialized + 5 * property(IntProperty.AUGMENTATION_JACK_OF_ALL_TRADES);
    }

    private int current(Attribute attribute) {
        return attribute(attribute).current();
    }

    private int base(Attribute attribute) {
        var state = BaseStats.attribute(stats, attribute);
        return state.innate() + state.ranks();
    }

    private int property(IntProperty key) {
        return properties.intOr(key, 0);
    }

    private static int atLeast(int least, int start, float total) {
        return Math.max(Math.round(total), start >= least ? least : Math.min(start, 1));
    }

    private record AttributeTotal(int current, int base, int ranks, long experienceSpent)
            implements AttributeLevel {}

    private record SkillTotal(
            Training training, int current, int base, int ranks, long experienceSpent)
            implements SkillLevel {}

    private record VitalTotal(int current, int maximum, int base, int ranks, long experienceSpent)
            implements VitalLevel {
        @Override
        public double fraction() {
            return maximum <= 0 ? 0 : Math.clamp((double) current / maximum, 0, 1);
        }

        @Override
        public String toString() {
            return current + "/" + maximum;
        }
    }
}
