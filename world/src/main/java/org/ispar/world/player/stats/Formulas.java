package org.ispar.world.player.stats;

import static org.ispar.core.terms.Attribute.COORDINATION;
import static org.ispar.core.terms.Attribute.ENDURANCE;
import static org.ispar.core.terms.Attribute.FOCUS;
import static org.ispar.core.terms.Attribute.NONE;
import static org.ispar.core.terms.Attribute.QUICKNESS;
import static org.ispar.core.terms.Attribute.SELF;
import static org.ispar.core.terms.Attribute.STRENGTH;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.dat.Dats;
import org.ispar.dat.record.table.Formula;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.dat.record.table.VitalTable;

/** What attributes contribute to each vital and skill. Immutable, so sessions can share one. */
public final class Formulas {
    /** Those of the game's last release, for a session without DATs. */
    public static final Formulas RETAIL = new Formulas(retail());

    private final Map<Named, Rule> rules;

    private Formulas(Map<Named, Rule> rules) {
        this.rules = Map.copyOf(rules);
    }

    /** Those of the DATs' two tables; where a table is missing, retail's. */
    public static Formulas of(Dats dats) {
        var rules = new HashMap<>(RETAIL.rules);
        var vitals = dats.find(VitalTable.class, VitalTable.ID);
        if (vitals != null) {
            rules.put(Vital.MAX_HEALTH, new Rule(vitals.health(), Training.INACTIVE.value()));
            rules.put(Vital.MAX_STAMINA, new Rule(vitals.stamina(), Training.INACTIVE.value()));
            rules.put(Vital.MAX_MANA, new Rule(vitals.mana(), Training.INACTIVE.value()));
        }
        var skills = dats.find(SkillTable.class, SkillTable.ID);
        if (skills != null) {
            rules.keySet().removeIf(Skill.class::isInstance);
            for (var row : skills.skills().entries()) {
                rules.put(
                        row.getKey(),
                        new Rule(row.getValue().formula(), row.getValue().minTraining()));
            }
        }
        return new Formulas(rules);
    }

    int vital(Vital vital, ToIntFunction<Attribute> attributes) {
        var rule = rules.get(vital.maximum());
        return rule == null ? 0 : rule.formula.apply(attributes);
    }

    /** Attributes give nothing to a skill that can't be used at its level of training. */
    int skill(Skill skill, Training training, ToIntFunction<Attribute> attributes) {
        var rule = rules.get(skill);
        return rule == null
                        || training.value() < Math.max(Training.UNTRAINED.value(), rule.minTraining)
                ? 0
                : rule.formula.apply(attributes);
    }

    private static Map<Named, Rule> retail() {
        var rules = new HashMap<Named, Rule>();
        var anyone = Training.UNTRAINED;
        var trained = Training.TRAINED;
        put(rules, ENDURANCE, NONE, 2, anyone, Vital.MAX_HEALTH);
        put(rules, ENDURANCE, NONE, 1, anyone, Vital.MAX_STAMINA);
        put(rules, SELF, NONE, 1, anyone, Vital.MAX_MANA);
        put(rules, QUICKNESS, NONE, 1, anyone, Skill.RUN);
        put(rules, STRENGTH, COORDINATION, 2, anyone, Skill.JUMP, Skill.SHIELD);
        put(
                rules,
                STRENGTH,
                COORDINATION,
                3,
                anyone,
                Skill.HEAVY_WEAPONS,
                Skill.LIGHT_WEAPONS,
                Skill.TWO_HANDED_COMBAT);
        put(rules, QUICKNESS, COORDINATION, 3, anyone, Skill.FINESSE_WEAPONS, Skill.MELEE_DEFENSE);
        put(rules, QUICKNESS, COORDINATION, 5, anyone, Skill.MISSILE_DEFENSE);
        put(rules, COORDINATION, NONE, 2, anyone, Skill.MISSILE_WEAPONS);
        put(rules, COORDINATION, COORDINATION, 3, anyone, Skill.DUAL_WIELD);
        put(rules, FOCUS, SELF, 7, anyone, Skill.MAGIC_DEFENSE);
        put(rules, FOCUS, NONE, 3, anyone, Skill.ARCANE_LORE);
        put(rules, FOCUS, NONE, 1, anyone, Skill.MAGIC_ITEM_TINKERING);
        put(rules, FOCUS, COORDINATION, 2, anyone, Skill.ITEM_TINKERING);
        put(rules, FOCUS, STRENGTH, 2, anyone, Skill.WEAPON_TINKERING);
        put(rules, FOCUS, ENDURANCE, 2, anyone, Skill.ARMOR_TINKERING);
        put(
                rules,
                FOCUS,
                SELF,
                4,
                trained,
                Skill.CREATURE_ENCHANTMENT,
                Skill.ITEM_ENCHANTMENT,
                Skill.LIFE_MAGIC,
                Skill.WAR_MAGIC,
                Skill.VOID_MAGIC);
        put(rules, FOCUS, SELF, 6, trained, Skill.MANA_CONVERSION);
        put(
                rules,
                FOCUS,
                COORDINATION,
                3,
                trained,
                Skill.HEALING,
                Skill.LOCKPICK,
                Skill.FLETCHING,
                Skill.ALCHEMY,
                Skill.COOKING);
        put(rules, STRENGTH, QUICKNESS, 3, trained, Skill.RECKLESSNESS);
        put(rules, QUICKNESS, COORDINATION, 3, trained, Skill.SNEAK_ATTACK);
        put(rules, STRENGTH, COORDINATION, 3, trained, Skill.DIRTY_FIGHTING);
        put(rules, ENDURANCE, SELF, 3, trained, Skill.SUMMONING);
        return rules;
    }

    private static void put(
            Map<Named, Rule> rules,
            Attribute first,
            Attribute second,
            int divisor,
            Training least,
            Named... keys) {
        var rule = new Rule(new Formula(0, 1, 1, divisor, first, second), least.value());
        for (var key : keys) {
            rules.put(key, rule);
        }
    }

    private record Rule(Formula formula, int minTraining) {}
}
