package org.ispar.window.panels.magic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.window.panels.base.IconsAndSpells;
import org.ispar.window.panels.view.Formats;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Enchantment;

/** An enchantment, with what the panels sort it by. */
record Effect(Enchantment enchantment, boolean isHarmful, boolean isSurpassed, long secondsLeft) {
    private static final Comparator<Effect> BY_URGENCY =
            Comparator.comparing(Effect::isSurpassed)
                    .thenComparing(effect -> !effect.isHarmful)
                    .thenComparingLong(Effect::secondsLeft);

    /** Cooldowns are kept as enchantments, but are no spells. */
    static List<Effect> inForce(WorldSnapshot world, IconsAndSpells table) {
        var enchantments = world.player().enchantments();
        var strongest =
                enchantments.stream()
                        .collect(
                                Collectors.toMap(
                                        Enchantment::category, Enchantment::power, Math::max));
        var effects = new ArrayList<Effect>();
        for (var enchantment : enchantments) {
            if (!enchantment.type().has(EnchantmentType.COOLDOWN)) {
                var spell = table.spell(enchantment.spell()).orElse(null);
                var left = enchantment.timeLeft().orElse(null);
                boolean isHarmful =
                        enchantment.type().has(EnchantmentType.VITAE)
                                || (spell != null && !spell.is(SpellEntry.BENEFICIAL));
                effects.add(
                        new Effect(
                                enchantment,
                                isHarmful,
                                enchantment.power()
                                        < strongest.getOrDefault(enchantment.category(), 0),
                                left == null ? Long.MAX_VALUE : left.toSeconds()));
            }
        }
        effects.sort(BY_URGENCY);
        return effects;
    }

    /** As "Strength +35"; empty unless it changes one attribute, vital or skill. */
    String change() {
        float amount = enchantment.amount();
        if (enchantment.type().has(EnchantmentType.VITAE)) {
            return "Skills and vitals at " + Formats.percent(amount);
        }
        return enchantment
                .affects()
                .filter(stat ->
                        stat instanceof Attribute || stat instanceof Vital || stat instanceof Skill)
                .map(stat ->
                        Names.of(stat)
                                + (enchantment.type().has(EnchantmentType.MULTIPLICATIVE)
                                        ? " at " + Formats.percent(amount)
                                        : (amount < 0 ? " " : " +") + Math.round(amount)))
                .orElse("");
    }
}
