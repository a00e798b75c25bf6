package org.ispar.client.creation;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ispar.client.Profession;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.record.creation.HeritageGroup;

/**
 * How a profession or a template spends attribute points and skill credits.
 *
 * @param skills most needed first, for a server that gives fewer credits
 */
record Build(Map<Attribute, Integer> attributes, Map<Skill, Training> skills) {
    static final int LEAST_ATTRIBUTE = 10;
    static final int MOST_ATTRIBUTE = 100;

    /** In the order of the tables and the request, which is not that of their numbers. */
    static final List<Attribute> ATTRIBUTES =
            List.of(
                    Attribute.STRENGTH,
                    Attribute.ENDURANCE,
                    Attribute.COORDINATION,
                    Attribute.QUICKNESS,
                    Attribute.FOCUS,
                    Attribute.SELF);

    /** These cost nothing in the retail game. */
    static final List<Skill> BIRTHRIGHT =
            List.of(
                    Skill.RUN,
                    Skill.JUMP,
                    Skill.MAGIC_DEFENSE,
                    Skill.LOYALTY,
                    Skill.SALVAGING,
                    Skill.ARCANE_LORE);

    static final Build BLANK =
            of(Collections.nCopies(ATTRIBUTES.size(), LEAST_ATTRIBUTE), List.of(), List.of());

    /** Each spends retail's 330 points, and at most 46 of its 52 credits. */
    static Build of(Profession profession) {
        return switch (profession) {
            case SOLDIER ->
                    of(
                            List.of(100, 60, 100, 50, 10, 10),
                            List.of(Skill.HEAVY_WEAPONS, Skill.MELEE_DEFENSE),
                            List.of(Skill.HEALING, Skill.SHIELD, Skill.MISSILE_DEFENSE));
            case ARCHER ->
                    of(
                            List.of(40, 40, 100, 80, 40, 30),
                            List.of(Skill.MISSILE_WEAPONS),
                            List.of(
                                    Skill.MELEE_DEFENSE,
                                    Skill.HEALING,
                                    Skill.ITEM_ENCHANTMENT,
                                    Skill.MANA_CONVERSION,
                                    Skill.FLETCHING));
            case MAGE ->
                    of(
                            List.of(40, 50, 10, 30, 100, 100),
                            List.of(Skill.WAR_MAGIC),
                            List.of(Skill.LIFE_MAGIC, Skill.MANA_CONVERSION));
            case ENCHANTER ->
                    of(
                            List.of(50, 40, 10, 30, 100, 100),
                            List.of(),
                            List.of(
                                    Skill.CREATURE_ENCHANTMENT,
                                    Skill.LIFE_MAGIC,
                                    Skill.ITEM_ENCHANTMENT,
                                    Skill.MANA_CONVERSION,
                                    Skill.MELEE_DEFENSE));
        };
    }

    static Build of(HeritageGroup.Template template) {
        return of(
                List.of(
                        template.strength(),
                        template.endurance(),
                        template.coordination(),
                        template.quickness(),
                        template.focus(),
                        template.self()),
                template.specializedSkills(),
                template.trainedSkills());
    }

    private static Build of(List<Integer> values, List<Skill> specialized, List<Skill> trained) {
        var attributes = new LinkedHashMap<Attribute, Integer>();
        ATTRIBUTES.forEach(attribute -> attributes.put(attribute, values.get(attributes.size())));
        var skills = new LinkedHashMap<Skill, Training>();
        specialized.forEach(skill -> skills.put(skill, Training.SPECIALIZED));
        trained.forEach(skill -> skills.putIfAbsent(skill, Training.TRAINED));
        return new Build(
                Collections.unmodifiableMap(attributes), Collections.unmodifiableMap(skills));
    }

    Build withBirthright() {
        var all = new LinkedHashMap<Skill, Training>();
        BIRTHRIGHT.forEach(skill -> all.put(skill, Training.TRAINED));
        all.putAll(skills);
        return new Build(attributes, all);
    }

    static int points(Map<Attribute, Integer> attributes) {
        return Math.clamp(
                attributes.values().stream().mapToLong(Integer::longValue).sum(),
                0,
                Integer.MAX_VALUE);
    }
}
