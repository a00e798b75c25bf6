package org.ispar.world.player.stats;

import java.util.Objects;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.protocol.message.player.Qualities;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.protocol.message.property.SkillState;
import org.ispar.protocol.message.property.VitalState;
import org.ispar.world.store.PropertyBag;

/**
 * Reads and changes the player's attributes, vitals and skills as the server sent them: without
 * formulas or spells.
 */
final class BaseStats {
    private static final AttributeState NO_ATTRIBUTE = new AttributeState(0, 0, 0);
    private static final VitalState NO_VITAL = new VitalState(0, 0, 0, 0);
    private static final SkillState NO_SKILL = new SkillState(0, Training.INACTIVE, 0, 0);

    private BaseStats() {}

    static AttributeState attribute(PropertyBag stats, Attribute key) {
        return (AttributeState) Objects.requireNonNullElse(stats.get(key), NO_ATTRIBUTE);
    }

    static VitalState vital(PropertyBag stats, Vital key) {
        return (VitalState) Objects.requireNonNullElse(stats.get(key.maximum()), NO_VITAL);
    }

    static SkillState skill(PropertyBag stats, Skill key) {
        return (SkillState) Objects.requireNonNullElse(stats.get(key), NO_SKILL);
    }

    static PropertyBag of(Qualities qualities) {
        var bag = new PropertyBag.Builder();
        var set = qualities.attributes();
        if (set != null) {
            bag.put(Vital.MAX_HEALTH, set.health());
            bag.put(Vital.MAX_STAMINA, set.stamina());
            bag.put(Vital.MAX_MANA, set.mana());
            bag.put(Attribute.STRENGTH, set.strength());
            bag.put(Attribute.ENDURANCE, set.endurance());
            bag.put(Attribute.QUICKNESS, set.quickness());
            bag.put(Attribute.COORDINATION, set.coordination());
            bag.put(Attribute.FOCUS, set.focus());
            bag.put(Attribute.SELF, set.self());
        }
        if (qualities.skills() != null) {
            qualities
                    .skills()
                    .entries()
                    .forEach(skill -> bag.put(skill.getKey(), skill.getValue()));
        }
        return bag.build();
    }

    /** The same store if the change is of some other property. */
    static PropertyBag changed(PropertyBag stats, PropertyChange change) {
        return switch (change) {
            case PropertyChange.OfVitalLevel level -> {
                var was = vital(stats, level.key());
                yield stats.with(
                        level.key().maximum(),
                        new VitalState(was.ranks(), was.innate(), was.experience(), level.value()));
            }
            case PropertyChange.OfVital vital -> stats.with(vital.key().maximum(), vital.value());
            case PropertyChange.OfAttribute attribute ->
                    stats.with(attribute.key(), attribute.value());
            case PropertyChange.OfAttributeRanks ranks -> {
                var was = attribute(stats, ranks.key());
                yield stats.with(
                        ranks.key(),
                        new AttributeState(ranks.value(), was.innate(), was.experience()));
            }
            case PropertyChange.OfSkill skill -> stats.with(skill.key(), skill.value());
            case PropertyChange.OfSkillRanks ranks -> {
                var was = skill(stats, ranks.key());
                yield stats.with(
                        ranks.key(),
                        new SkillState(
                                ranks.value(), was.training(), was.experience(), was.innate()));
            }
            case PropertyChange.OfTraining training -> {
                var was = skill(stats, training.key());
                yield stats.with(
                        training.key(),
                        new SkillState(
                                was.ranks(), training.value(), was.experience(), was.innate()));
            }
            default -> stats;
        };
    }
}
