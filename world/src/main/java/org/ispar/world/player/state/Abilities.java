package org.ispar.world.player.state;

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

/** Reads and changes the store of the player's attributes, vitals and skills. */
public final class Abilities {
    private static final AttributeState NO_ATTRIBUTE = new AttributeState(0, 0, 0);
    private static final VitalState NO_VITAL = new VitalState(0, 0, 0, 0);
    private static final SkillState NO_SKILL = new SkillState(0, Training.INACTIVE, 0, 0);

    private Abilities() {}

    public static AttributeState attribute(PropertyBag abilities, Attribute key) {
        return (AttributeState) Objects.requireNonNullElse(abilities.get(key), NO_ATTRIBUTE);
    }

    public static VitalState vital(PropertyBag abilities, Vital key) {
        return (VitalState) Objects.requireNonNullElse(abilities.get(key.maximum()), NO_VITAL);
    }

    public static SkillState skill(PropertyBag abilities, Skill key) {
        return (SkillState) Objects.requireNonNullElse(abilities.get(key), NO_SKILL);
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
    static PropertyBag changed(PropertyBag abilities, PropertyChange change) {
        return switch (change) {
            case PropertyChange.OfVitalLevel level -> {
                var was = vital(abilities, level.key());
                yield abilities.with(
                        level.key().maximum(),
                        new VitalState(was.ranks(), was.innate(), was.experience(), level.value()));
            }
            case PropertyChange.OfVital vital ->
                    abilities.with(vital.key().maximum(), vital.value());
            case PropertyChange.OfAttribute attribute ->
                    abilities.with(attribute.key(), attribute.value());
            case PropertyChange.OfAttributeRanks ranks -> {
                var was = attribute(abilities, ranks.key());
                yield abilities.with(
                        ranks.key(),
                        new AttributeState(ranks.value(), was.innate(), was.experience()));
            }
            case PropertyChange.OfSkill skill -> abilities.with(skill.key(), skill.value());
            case PropertyChange.OfSkillRanks ranks -> {
                var was = skill(abilities, ranks.key());
                yield abilities.with(
                        ranks.key(),
                        new SkillState(
                                ranks.value(), was.training(), was.experience(), was.innate()));
            }
            case PropertyChange.OfTraining training -> {
                var was = skill(abilities, training.key());
                yield abilities.with(
                        training.key(),
                        new SkillState(
                                was.ranks(), training.value(), was.experience(), was.innate()));
            }
            default -> abilities;
        };
    }
}
