package org.ispar.client.character;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.Dats;
import org.ispar.dat.record.table.ExperienceTable;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.VitalLevel;

/** The price of ranks in experience, and of skills in credits. */
public final class Costs {
    /** ACE ignores a request to train that names any other price than its table's. */
    private static final Map<Integer, List<Skill>> RETAIL_CREDITS =
            Map.ofEntries(
                    entry(
                            0,
                            List.of(
                                    Skill.JUMP,
                                    Skill.LOYALTY,
                                    Skill.MAGIC_DEFENSE,
                                    Skill.RUN,
                                    Skill.SALVAGING)),
                    entry(
                            2,
                            List.of(
                                    Skill.ASSESS_PERSON,
                                    Skill.DIRTY_FIGHTING,
                                    Skill.DUAL_WIELD,
                                    Skill.ITEM_TINKERING,
                                    Skill.SHIELD)),
                    entry(
                            4,
                            List.of(
                                    Skill.ARCANE_LORE,
                                    Skill.ARMOR_TINKERING,
                                    Skill.ASSESS_CREATURE,
                                    Skill.COOKING,
                                    Skill.DECEPTION,
                                    Skill.FINESSE_WEAPONS,
                                    Skill.FLETCHING,
                                    Skill.LEADERSHIP,
                                    Skill.LIGHT_WEAPONS,
                                    Skill.MAGIC_ITEM_TINKERING,
                                    Skill.RECKLESSNESS,
                                    Skill.SNEAK_ATTACK,
                                    Skill.WEAPON_TINKERING)),
                    entry(
                            6,
                            List.of(
                                    Skill.ALCHEMY,
                                    Skill.HEALING,
                                    Skill.HEAVY_WEAPONS,
                                    Skill.LOCKPICK,
                                    Skill.MANA_CONVERSION,
                                    Skill.MISSILE_DEFENSE,
                                    Skill.MISSILE_WEAPONS)),
                    entry(
                            8,
                            List.of(
                                    Skill.CREATURE_ENCHANTMENT,
                                    Skill.ITEM_ENCHANTMENT,
                                    Skill.SUMMONING,
                                    Skill.TWO_HANDED_COMBAT)),
                    entry(10, List.of(Skill.MELEE_DEFENSE)),
                    entry(12, List.of(Skill.LIFE_MAGIC)),
                    entry(16, List.of(Skill.VOID_MAGIC, Skill.WAR_MAGIC)));

    private final Optional<Dats> dats;

    public Costs(Optional<GameFiles> files) {
        this.dats = files.map(GameFiles::dats);
    }

    public OptionalLong nextRanks(AttributeLevel level, int ranks) {
        return nextRanks(ExperienceTable::attributes, level.experienceSpent(), ranks);
    }

    public OptionalLong nextRanks(VitalLevel level, int ranks) {
        return nextRanks(ExperienceTable::vitals, level.experienceSpent(), ranks);
    }

    public OptionalLong nextRanks(SkillLevel level, int ranks) {
        if (!isTrained(level)) {
            return OptionalLong.empty();
        }
        return nextRanks(
                level.training().equals(Training.SPECIALIZED)
                        ? ExperienceTable::specializedSkills
                        : ExperienceTable::trainedSkills,
                level.experienceSpent(),
                ranks);
    }

    public OptionalLong level(int level) {
        var totals = experience().map(ExperienceTable::levels).orElse(List.of());
        return level >= 0 && level < totals.size()
                ? OptionalLong.of(totals.get(level))
                : OptionalLong.empty();
    }

    public OptionalInt training(Skill skill) {
        var table =
                dats.map(files ->
                        Dats.unlessDamaged(() -> files.find(SkillTable.class, SkillTable.ID)));
        if (table.isPresent()) {
            var row = table.get().skills().find(skill);
            return row == null ? OptionalInt.empty() : OptionalInt.of(row.trainedCost());
        }
        return RETAIL_CREDITS.entrySet().stream()
                .filter(price -> price.getValue().contains(skill))
                .mapToInt(Map.Entry::getKey)
                .findFirst();
    }

    public static boolean isTrained(SkillLevel level) {
        return level.training().value() >= Training.TRAINED.value();
    }

    private OptionalLong nextRanks(
            Function<ExperienceTable, List<Integer>> totals, long spent, int ranks) {
        if (ranks < 1) {
            throw new IllegalArgumentException("The ranks must be 1 or more, not " + ranks + ".");
        }
        return experience().map(totals).orElse(List.of()).stream()
                .mapToLong(total -> Integer.toUnsignedLong(total) - spent)
                .filter(rest -> rest > 0)
                .limit(ranks)
                .max();
    }

    private Optional<ExperienceTable> experience() {
        return dats.map(files ->
                Dats.unlessDamaged(() -> files.find(ExperienceTable.class, ExperienceTable.ID)));
    }
}
