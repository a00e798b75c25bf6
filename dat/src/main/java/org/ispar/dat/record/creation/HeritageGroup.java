package org.ispar.dat.record.creation;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;

/**
 * One people.
 *
 * @param primaryStartAreas indices into the table's start areas
 * @param skillCosts where they differ from the skill table's
 */
@Wire
public record HeritageGroup(
        @Count(Prefix.COMPRESSED) String name,
        DataId icon,
        DataId setup,
        DataId backdropSetup,
        int attributeCredits,
        int skillCredits,
        @Count(Prefix.COMPRESSED) List<Integer> primaryStartAreas,
        @Count(Prefix.COMPRESSED) List<Integer> secondaryStartAreas,
        @Count(Prefix.COMPRESSED) List<SkillCost> skillCosts,
        @Count(Prefix.COMPRESSED) List<Template> templates,
        @Count(Prefix.HASH_COMPRESSED) Table<Gender, Physique> genders) {
    /** The credits that a skill costs. */
    @Wire
    public record SkillCost(Skill skill, int trainedCost, int specializedCost) {}

    /** A ready-made profession. */
    @Wire
    public record Template(
            @Count(Prefix.COMPRESSED) String name,
            DataId icon,
            int title,
            int strength,
            int endurance,
            int coordination,
            int quickness,
            int focus,
            int self,
            @Count(Prefix.COMPRESSED) List<Skill> trainedSkills,
            @Count(Prefix.COMPRESSED) List<Skill> specializedSkills) {}
}
