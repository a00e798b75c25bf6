package org.ispar.practice.assets.rules;

import static org.ispar.core.terms.Attribute.COORDINATION;
import static org.ispar.core.terms.Attribute.ENDURANCE;
import static org.ispar.core.terms.Attribute.FOCUS;
import static org.ispar.core.terms.Attribute.NONE;
import static org.ispar.core.terms.Attribute.QUICKNESS;
import static org.ispar.core.terms.Attribute.SELF;
import static org.ispar.core.terms.Attribute.STRENGTH;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.dat.record.table.ExperienceTable;
import org.ispar.dat.record.table.Formula;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.dat.record.table.VitalTable;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.PracticeModel;

/**
 * The skill, vital and experience tables. Formulas are retail's; the costs of ranks are simpler.
 */
public final class AdvancementTables {
    private static final int COMBAT = 1;
    private static final int OTHER = 2;
    private static final int MAGIC = 3;
    private static final int MAX_LEVEL = 275;

    private final Map<Skill, SkillTable.Row> skills;
    private final int category;

    private AdvancementTables(Map<Skill, SkillTable.Row> skills, int category) {
        this.skills = skills;
        this.category = category;
    }

    public static void addTo(RecordSet records) {
        var skills = new HashMap<Skill, SkillTable.Row>();
        new AdvancementTables(skills, COMBAT).combatSkills();
        new AdvancementTables(skills, MAGIC).magicSkills();
        new AdvancementTables(skills, OTHER).otherSkills();
        records.add(
                SkillTable.ID, id -> new SkillTable(id, HashTables.hashed(skills, Skill::value)));
        records.add(
                VitalTable.ID,
                id ->
                        new VitalTable(
                                id,
                                formula(ENDURANCE, NONE, 2),
                                formula(ENDURANCE, NONE, 1),
                                formula(SELF, NONE, 1)));
        var levels =
                IntStream.rangeClosed(0, MAX_LEVEL)
                        .mapToObj(level -> (long) total(1_000, Math.max(0, level - 1)))
                        .toList();
        var credits =
                IntStream.rangeClosed(0, MAX_LEVEL)
                        .mapToObj(level -> level > 0 && level % 5 == 0 ? 1 : 0)
                        .toList();
        records.add(
                ExperienceTable.ID,
                _ ->
                        new ExperienceTable(
                                ranks(110, 190),
                                ranks(73, 196),
                                ranks(58, 208),
                                ranks(23, 226),
                                levels,
                                credits));
    }

    private void combatSkills() {
        var brawn = formula(STRENGTH, COORDINATION, 3);
        var agility = formula(QUICKNESS, COORDINATION, 3);
        add(Skill.MELEE_DEFENSE, "Melee Defense", PracticeModel.SHIELD, 10, agility);
        add(
                Skill.MISSILE_DEFENSE,
                "Missile Defense",
                PracticeModel.ARROW,
                6,
                formula(QUICKNESS, COORDINATION, 5));
        add(Skill.HEAVY_WEAPONS, "Heavy Weapons", PracticeModel.SWORD, 6, brawn);
        add(Skill.LIGHT_WEAPONS, "Light Weapons", PracticeModel.AXE, 4, brawn);
        add(Skill.FINESSE_WEAPONS, "Finesse Weapons", PracticeModel.DAGGER, 4, agility);
        add(
                Skill.MISSILE_WEAPONS,
                "Missile Weapons",
                PracticeModel.BOW,
                6,
                formula(COORDINATION, NONE, 2));
    }

    private void magicSkills() {
        var arcane = formula(FOCUS, SELF, 4);
        add(Skill.MAGIC_DEFENSE, "Magic Defense", PracticeModel.AMULET, 0, formula(SELF, FOCUS, 7));
        add(Skill.ARCANE_LORE, "Arcane Lore", PracticeModel.BOOK, 4, formula(FOCUS, NONE, 3));
        add(
                Skill.MANA_CONVERSION,
                "Mana Conversion",
                PracticeModel.MANA_STONE,
                6,
                formula(FOCUS, SELF, 6));
        add(Skill.CREATURE_ENCHANTMENT, "Creature Enchantment", PracticeModel.SCROLL, 8, arcane);
        add(Skill.ITEM_ENCHANTMENT, "Item Enchantment", PracticeModel.RING, 8, arcane);
        add(Skill.LIFE_MAGIC, "Life Magic", PracticeModel.HERB, 12, arcane);
        add(Skill.WAR_MAGIC, "War Magic", PracticeModel.WAND, 16, arcane);
    }

    private void otherSkills() {
        add(
                Skill.HEALING,
                "Healing",
                PracticeModel.HEALING_KIT,
                6,
                formula(FOCUS, COORDINATION, 3));
        add(Skill.LOCKPICK, "Lockpick", PracticeModel.KEY, 6, formula(COORDINATION, FOCUS, 3));
        add(Skill.JUMP, "Jump", PracticeModel.TROUSERS, 0, formula(STRENGTH, COORDINATION, 2));
        add(Skill.RUN, "Run", PracticeModel.BOOTS, 0, formula(QUICKNESS, NONE, 1));
        add(
                Skill.SALVAGING,
                "Salvaging",
                PracticeModel.SALVAGE_TOOL,
                0,
                new Formula(0, 0, 0, 1, NONE, NONE));
    }

    /** To specialise costs four credits more than to train. */
    private void add(Skill skill, String name, PracticeModel icon, int credits, Formula formula) {
        skills.put(
                skill,
                new SkillTable.Row(
                        "",
                        name,
                        icon.icon(),
                        credits,
                        credits + 4,
                        category,
                        true,
                        1,
                        formula,
                        0,
                        0,
                        1));
    }

    private static Formula formula(Attribute first, Attribute second, int divisor) {
        return new Formula(0, 1, second.equals(NONE) ? 0 : 1, divisor, first, second);
    }

    private static List<Integer> ranks(int first, int highest) {
        return IntStream.rangeClosed(0, highest).mapToObj(rank -> total(first, rank)).toList();
    }

    /** Each step costs as much more than the last as the first one cost. */
    private static int total(int first, int steps) {
        return first * steps * (steps + 1) / 2;
    }
}
