package org.ispar.client.abilities;

import java.util.OptionalInt;
import java.util.OptionalLong;
import org.ispar.client.Action;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.VitalLevel;

/**
 * Spending experience and skill credits. Any amount of experience may be spent: what falls short of
 * a rank counts towards the next.
 *
 * <pre>{@code
 * bot.costToRaise(Skill.RUN).ifPresent(cost -> bot.raise(Skill.RUN, cost).await());
 * }</pre>
 */
public interface Advancement {
    /** Spends experience on an attribute. */
    Action<AttributeLevel> raise(Attribute attribute, long experience);

    /** Spends experience on health, stamina or mana, named by either of its two constants. */
    Action<VitalLevel> raise(Vital vital, long experience);

    /** Spends experience on a skill that is trained or specialized. */
    Action<SkillLevel> raise(Skill skill, long experience);

    /** Spends credits to train a skill. */
    Action<SkillLevel> train(Skill skill);

    /**
     * The experience that the attribute's next rank takes; empty at the highest rank, and without
     * DAT files.
     */
    OptionalLong costToRaise(Attribute attribute);

    /**
     * The experience that the vital's next rank takes; empty at the highest rank, and without DAT
     * files.
     */
    OptionalLong costToRaise(Vital vital);

    /**
     * The experience that the skill's next rank takes; empty at the highest rank, for an untrained
     * skill, and without DAT files.
     */
    OptionalLong costToRaise(Skill skill);

    /**
     * The experience that some more ranks take together, or as many as there are left; empty as
     * {@link #costToRaise(Attribute)} is.
     */
    OptionalLong costToRaise(Attribute attribute, int ranks);

    /** The same for a vital. */
    OptionalLong costToRaise(Vital vital, int ranks);

    /** The same for a skill. */
    OptionalLong costToRaise(Skill skill, int ranks);

    /**
     * The total experience at which a character reaches a level; empty beyond the highest, and
     * without DAT files.
     */
    OptionalLong experienceForLevel(int level);

    /**
     * The credits that training a skill takes, by the DAT files or else as in the retail game;
     * empty for a skill that the game doesn't offer.
     */
    OptionalInt costToTrain(Skill skill);
}
