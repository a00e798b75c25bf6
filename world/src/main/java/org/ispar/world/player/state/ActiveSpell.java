package org.ispar.world.player.state;

import java.time.Duration;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellCategory;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.magic.EnchantmentData;

/** An enchantment as the server told it, and when. Its start time counts back from that moment. */
public record ActiveSpell(EnchantmentData told, long toldNanos) {
    private static final double NANOS_PER_SECOND = 1e9;

    /** Seconds since it was cast. */
    public double ageAt(long nanos) {
        return (nanos - toldNanos) / NANOS_PER_SECOND - told.startTime();
    }

    public org.ispar.world.player.Enchantment at(long nanos) {
        double seconds = Math.max(0, told.duration() - ageAt(nanos));
        var left =
                told.duration() < 0
                        ? Optional.<Duration>empty()
                        : Optional.of(Duration.ofNanos((long) (seconds * NANOS_PER_SECOND)));
        return new InForce(
                told.spell().id(),
                told.spell().layer(),
                new SpellCategory(told.category()),
                told.power(),
                told.caster(),
                told.type(),
                affected(),
                told.value(),
                left);
    }

    /** The type tells what the key names. A key of 0 stands for every figure of the kind. */
    private Optional<Named> affected() {
        if (told.key() == 0) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (told.type()) {
                    case EnchantmentType type when type.has(EnchantmentType.ATTRIBUTE) ->
                            Attribute.of(told.key());
                    case EnchantmentType type when type.has(EnchantmentType.VITAL) ->
                            Vital.of(told.key());
                    case EnchantmentType type when type.has(EnchantmentType.SKILL) ->
                            Skill.of(told.key());
                    case EnchantmentType type when type.has(EnchantmentType.INT) ->
                            IntProperty.of(told.key());
                    case EnchantmentType type when type.has(EnchantmentType.FLOAT) ->
                            FloatProperty.of(told.key());
                    default -> null;
                });
    }

    private record InForce(
            SpellId spell,
            int layer,
            SpellCategory category,
            int power,
            ObjectGuid caster,
            EnchantmentType type,
            Optional<Named> affects,
            float amount,
            Optional<Duration> timeLeft)
            implements org.ispar.world.player.Enchantment {}
}
