package org.ispar.world.player.figures;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.Skill;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.world.player.state.ActiveSpell;

/**
 * What the spells in force do to one figure. Of each category only the strongest counts, and of
 * equals the latest.
 */
record Enchanting(List<ActiveSpell> spells) {
    private static final Set<Skill> DEFENSES =
            Set.of(Skill.MELEE_DEFENSE, Skill.MISSILE_DEFENSE, Skill.MAGIC_DEFENSE, Skill.SHIELD);
    private static final Set<Skill> ATTACKS =
            Set.of(
                    Skill.FINESSE_WEAPONS,
                    Skill.HEAVY_WEAPONS,
                    Skill.LIGHT_WEAPONS,
                    Skill.MISSILE_WEAPONS,
                    Skill.TWO_HANDED_COMBAT,
                    Skill.DUAL_WIELD,
                    Skill.WAR_MAGIC,
                    Skill.VOID_MAGIC,
                    Skill.LIFE_MAGIC);

    float vitae() {
        for (var spell : spells) {
            if (spell.told().type().has(EnchantmentType.VITAE)) {
                return spell.told().value();
            }
        }
        return 1;
    }

    float multiplier(EnchantmentType of, int key) {
        float product = 1;
        for (var spell :
                strongest(told ->
                        changes(told, of, key)
                                && told.type().has(EnchantmentType.MULTIPLICATIVE))) {
            product *= spell.told().value();
        }
        return product;
    }

    float bonus(EnchantmentType of, int key) {
        return sum(told -> changes(told, of, key));
    }

    /** With the spells that change every attack or every defence at once. */
    float skillBonus(Skill skill) {
        float own = bonus(EnchantmentType.SKILL, skill.value());
        if (!DEFENSES.contains(skill) && !ATTACKS.contains(skill)) {
            return own;
        }
        var group =
                DEFENSES.contains(skill)
                        ? EnchantmentType.DEFENSE_SKILLS
                        : EnchantmentType.ATTACK_SKILLS;
        return own
                + sum(told ->
                        told.key() == 0
                                && told.type().has(EnchantmentType.SKILL)
                                && told.type().has(group));
    }

    private float sum(Predicate<EnchantmentData> applies) {
        float sum = 0;
        for (var spell :
                strongest(
                        told -> told.type().has(EnchantmentType.ADDITIVE) && applies.test(told))) {
            sum += spell.told().value();
        }
        return sum;
    }

    private Collection<ActiveSpell> strongest(Predicate<EnchantmentData> applies) {
        if (spells.isEmpty()) {
            return spells;
        }
        var byCategory = new HashMap<Integer, ActiveSpell>();
        for (var spell : spells) {
            if (applies.test(spell.told())) {
                byCategory.merge(spell.told().category(), spell, Enchanting::stronger);
            }
        }
        return byCategory.values();
    }

    private static ActiveSpell stronger(ActiveSpell first, ActiveSpell second) {
        int order = Integer.compareUnsigned(first.told().power(), second.told().power());
        order = order != 0 ? order : Integer.compare(setRank(first.told()), setRank(second.told()));
        boolean isFirstLater = first.ageAt(first.toldNanos()) < second.ageAt(first.toldNanos());
        return order > 0 || (order == 0 && isFirstLater) ? first : second;
    }

    /** Of equals, a spell of an equipment set wins, and of two such the higher number. */
    private static int setRank(EnchantmentData told) {
        return told.spellSet() == null || told.spellSet() == 0 ? 0 : told.spell().id().value();
    }

    /** A key of 0 with the mark for many means every figure of the kind. */
    private static boolean changes(EnchantmentData told, EnchantmentType of, int key) {
        var type = told.type();
        boolean isForAll =
                told.key() == 0
                        && type.has(EnchantmentType.MULTIPLE_STAT)
                        && !type.has(EnchantmentType.ATTACK_SKILLS)
                        && !type.has(EnchantmentType.DEFENSE_SKILLS);
        return type.has(of) && !type.has(EnchantmentType.VITAE) && (told.key() == key || isForAll);
    }
}
