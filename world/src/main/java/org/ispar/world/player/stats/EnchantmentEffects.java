package org.ispar.world.player.stats;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.Skill;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.world.player.magic.ActiveEnchantment;

/**
 * What the spells in force do to one stat. Of each category only the strongest counts, and of
 * equals the latest.
 */
record EnchantmentEffects(List<ActiveEnchantment> spells) {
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
            if (spell.data().type().has(EnchantmentType.VITAE)) {
                return spell.data().value();
            }
        }
        return 1;
    }

    float multiplier(EnchantmentType of, int key) {
        float product = 1;
        for (var spell :
                strongest(data ->
                        changes(data, of, key)
                                && data.type().has(EnchantmentType.MULTIPLICATIVE))) {
            product *= spell.data().value();
        }
        return product;
    }

    float bonus(EnchantmentType of, int key) {
        return sum(data -> changes(data, of, key));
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
                + sum(data ->
                        data.key() == 0
                                && data.type().has(EnchantmentType.SKILL)
                                && data.type().has(group));
    }

    private float sum(Predicate<EnchantmentData> applies) {
        float sum = 0;
        for (var spell :
                strongest(
                        data -> data.type().has(EnchantmentType.ADDITIVE) && applies.test(data))) {
            sum += spell.data().value();
        }
        return sum;
    }

    private Collection<ActiveEnchantment> strongest(Predicate<EnchantmentData> applies) {
        if (spells.isEmpty()) {
            return spells;
        }
        var byCategory = new HashMap<Integer, ActiveEnchantment>();
        for (var spell : spells) {
            if (applies.test(spell.data())) {
                byCategory.merge(spell.data().category(), spell, EnchantmentEffects::stronger);
            }
        }
        return byCategory.values();
    }

    private static ActiveEnchantment stronger(ActiveEnchantment first, ActiveEnchantment second) {
        int order = Integer.compareUnsigned(first.data().power(), second.data().power());
        order = order != 0 ? order : Integer.compare(setRank(first.data()), setRank(second.data()));
        boolean isFirstLater =
                first.ageAt(first.receivedNanos()) < second.ageAt(first.receivedNanos());
        return order > 0 || (order == 0 && isFirstLater) ? first : second;
    }

    /** Of equals, a spell of an equipment set wins, and of two such the higher number. */
    private static int setRank(EnchantmentData data) {
        return data.spellSet() == null || data.spellSet() == 0 ? 0 : data.spell().id().value();
    }

    /** A key of 0 with the flag for multiple stats means every stat of the kind. */
    private static boolean changes(EnchantmentData data, EnchantmentType of, int key) {
        var type = data.type();
        boolean isForAll =
                data.key() == 0
                        && type.has(EnchantmentType.MULTIPLE_STAT)
                        && !type.has(EnchantmentType.ATTACK_SKILLS)
                        && !type.has(EnchantmentType.DEFENSE_SKILLS);
        return type.has(of) && !type.has(EnchantmentType.VITAE) && (data.key() == key || isForAll);
    }
}
