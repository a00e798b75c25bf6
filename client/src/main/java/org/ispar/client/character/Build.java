package org.ispar.client.character;

import java.util.List;
import org.ispar.client.Profession;
import org.ispar.core.terms.Skill;

/**
 * How a profession spends retail's 330 attribute points, and at most 46 of its 52 skill credits.
 *
 * @param trained most needed first, for a server that gives fewer credits
 */
record Build(
        int strength,
        int endurance,
        int coordination,
        int quickness,
        int focus,
        int self,
        List<Skill> specialized,
        List<Skill> trained) {
    /** The retail client trains these for every character, at no cost. */
    static final List<Skill> BIRTHRIGHT =
            List.of(
                    Skill.RUN,
                    Skill.JUMP,
                    Skill.MAGIC_DEFENSE,
                    Skill.LOYALTY,
                    Skill.SALVAGING,
                    Skill.ARCANE_LORE);

    static Build of(Profession profession) {
        return switch (profession) {
            case SOLDIER ->
                    new Build(
                            100,
                            60,
                            100,
                            50,
                            10,
                            10,
                            List.of(Skill.HEAVY_WEAPONS, Skill.MELEE_DEFENSE),
                            List.of(Skill.HEALING, Skill.SHIELD, Skill.MISSILE_DEFENSE));
            case ARCHER ->
                    new Build(
                            40,
                            40,
                            100,
                            80,
                            40,
                            30,
                            List.of(Skill.MISSILE_WEAPONS),
                            List.of(
                                    Skill.MELEE_DEFENSE,
                                    Skill.HEALING,
                                    Skill.ITEM_ENCHANTMENT,
                                    Skill.MANA_CONVERSION,
                                    Skill.FLETCHING));
            case MAGE ->
                    new Build(
                            40,
                            50,
                            10,
                            30,
                            100,
                            100,
                            List.of(Skill.WAR_MAGIC),
                            List.of(Skill.LIFE_MAGIC, Skill.MANA_CONVERSION));
            case ENCHANTER ->
                    new Build(
                            50,
                            40,
                            10,
                            30,
                            100,
                            100,
                            List.of(),
                            List.of(
                                    Skill.CREATURE_ENCHANTMENT,
                                    Skill.LIFE_MAGIC,
                                    Skill.ITEM_ENCHANTMENT,
                                    Skill.MANA_CONVERSION,
                                    Skill.MELEE_DEFENSE));
        };
    }

    int attributePoints() {
        return strength + endurance + coordination + quickness + focus + self;
    }
}
