package org.ispar.practice.truth;

import static org.ispar.core.terms.Attribute.COORDINATION;
import static org.ispar.core.terms.Attribute.ENDURANCE;
import static org.ispar.core.terms.Attribute.FOCUS;
import static org.ispar.core.terms.Attribute.QUICKNESS;
import static org.ispar.core.terms.Attribute.SELF;
import static org.ispar.core.terms.Attribute.STRENGTH;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;

/** A character's attributes, vitals, skills and experience, before any enchantment. */
public final class CharacterStats {
    public static final List<Attribute> ATTRIBUTES =
            List.of(STRENGTH, ENDURANCE, QUICKNESS, COORDINATION, FOCUS, SELF);
    public static final List<Vital> VITALS = List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA);

    /** Every character has these trained, and no others. */
    public static final List<Skill> SKILLS =
            List.of(
                    Skill.MELEE_DEFENSE,
                    Skill.HEALING,
                    Skill.JUMP,
                    Skill.RUN,
                    Skill.CREATURE_ENCHANTMENT,
                    Skill.ITEM_ENCHANTMENT,
                    Skill.LIFE_MAGIC,
                    Skill.WAR_MAGIC,
                    Skill.SALVAGING,
                    Skill.HEAVY_WEAPONS,
                    Skill.MISSILE_WEAPONS);

    /** All that experience can be spent on. */
    public static final List<Named> TRAITS =
            Stream.of(ATTRIBUTES, VITALS, SKILLS).<Named>flatMap(List::stream).toList();

    /** What every vital has on top of its formula, so that a newcomer survives some mistakes. */
    public static final int STARTING_VITAL = 50;

    /** What training adds to a skill. */
    public static final int STARTING_SKILL = 5;

    /** The first rank costs what it does on retail; each further one costs that much more. */
    private static final int FIRST_ATTRIBUTE_RANK = 110;

    private static final int FIRST_VITAL_RANK = 73;
    private static final int FIRST_SKILL_RANK = 58;
    private static final int FIRST_LEVEL = 1_000;
    private static final int MAX_LEVEL = 275;

    private final Map<Attribute, Integer> innate;
    private final Map<Named, Integer> invested = new HashMap<>();
    private long totalExperience;
    private long freeExperience;
    private int deaths;

    public CharacterStats(Map<Attribute, Integer> innate) {
        this.innate = Map.copyOf(innate);
    }

    public int innate(Attribute attribute) {
        return innate.getOrDefault(attribute, 0);
    }

    /** The experience spent on an attribute, a vital or a skill. */
    public int invested(Named trait) {
        return invested.getOrDefault(trait, 0);
    }

    public int ranks(Named trait) {
        int first =
                switch (trait) {
                    case Attribute _ -> FIRST_ATTRIBUTE_RANK;
                    case Vital _ -> FIRST_VITAL_RANK;
                    default -> FIRST_SKILL_RANK;
                };
        return steps(invested(trait), first);
    }

    public int base(Attribute attribute) {
        return innate(attribute) + ranks(attribute);
    }

    public int base(Vital vital) {
        int formula =
                vital.equals(Vital.HEALTH)
                        ? share(base(ENDURANCE), 2)
                        : base(vital.equals(Vital.STAMINA) ? ENDURANCE : SELF);
        return formula + STARTING_VITAL + ranks(vital);
    }

    public int base(Skill skill) {
        return formula(skill) + STARTING_SKILL + ranks(skill);
    }

    public long totalExperience() {
        return totalExperience;
    }

    public long freeExperience() {
        return freeExperience;
    }

    public int level() {
        return Math.min(MAX_LEVEL, 1 + steps(totalExperience, FIRST_LEVEL));
    }

    public int deaths() {
        return deaths;
    }

    public void setDeaths(int deaths) {
        this.deaths = deaths;
    }

    /** Returns how often it has now died. */
    public int countDeath() {
        return ++deaths;
    }

    public void earn(long experience) {
        totalExperience += experience;
        freeExperience += experience;
    }

    /** False, and nothing changes, if that much experience isn't there. */
    public boolean invest(Named trait, long experience) {
        if (experience <= 0
                || experience > freeExperience
                || invested(trait) + experience > Integer.MAX_VALUE) {
            return false;
        }
        freeExperience -= experience;
        invested.merge(trait, (int) experience, Integer::sum);
        return true;
    }

    private int formula(Skill skill) {
        if (skill.equals(Skill.RUN)) {
            return base(QUICKNESS);
        } else if (skill.equals(Skill.JUMP)) {
            return share(base(STRENGTH) + base(COORDINATION), 2);
        } else if (skill.equals(Skill.HEAVY_WEAPONS)) {
            return share(base(STRENGTH) + base(COORDINATION), 3);
        } else if (skill.equals(Skill.MISSILE_WEAPONS)) {
            return share(base(COORDINATION), 2);
        } else if (skill.equals(Skill.MELEE_DEFENSE)) {
            return share(base(QUICKNESS) + base(COORDINATION), 3);
        } else if (skill.equals(Skill.HEALING)) {
            return share(base(FOCUS) + base(COORDINATION), 3);
        }
        return skill.equals(Skill.SALVAGING) ? 0 : share(base(FOCUS) + base(SELF), 4);
    }

    private static int share(int sum, int divisor) {
        return Math.round((float) sum / divisor);
    }

    /** How many steps a sum pays for, where the nth costs n times the first. */
    private static int steps(long sum, int first) {
        return (int) ((Math.sqrt(8.0 * sum / first + 1) - 1) / 2);
    }
}
