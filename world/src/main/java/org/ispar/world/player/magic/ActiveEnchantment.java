package org.ispar.world.player.magic;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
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
import org.ispar.world.player.Enchantment;

/**
 * An enchantment as the server sent it, and when that arrived. Its start time counts back from that
 * moment.
 */
public record ActiveEnchantment(EnchantmentData data, long receivedNanos) {
    private static final double NANOS_PER_SECOND = 1e9;

    /** Seconds since it was cast. */
    public double ageAt(long nanos) {
        return (nanos - receivedNanos) / NANOS_PER_SECOND - data.startTime();
    }

    public Enchantment at(long nanos) {
        double seconds = Math.max(0, data.duration() - ageAt(nanos));
        var left =
                data.duration() < 0
                        ? Optional.<Duration>empty()
                        : Optional.of(Duration.ofNanos((long) (seconds * NANOS_PER_SECOND)));
        return new InForce(
                data.spell().id(),
                data.spell().layer(),
                new SpellCategory(data.category()),
                data.power(),
                data.caster(),
                data.type(),
                affected(),
                data.value(),
                left);
    }

    /** The type tells what the key names. A key of 0 stands for every stat of the kind. */
    private Optional<Named> affected() {
        if (data.key() == 0) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (data.type()) {
                    case EnchantmentType type when type.has(EnchantmentType.ATTRIBUTE) ->
                            Attribute.of(data.key());
                    case EnchantmentType type when type.has(EnchantmentType.VITAL) ->
                            Vital.of(data.key());
                    case EnchantmentType type when type.has(EnchantmentType.SKILL) ->
                            Skill.of(data.key());
                    case EnchantmentType type when type.has(EnchantmentType.INT) ->
                            IntProperty.of(data.key());
                    case EnchantmentType type when type.has(EnchantmentType.FLOAT) ->
                            FloatProperty.of(data.key());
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
            implements Enchantment {
        /** A cooldown's spell number is its own with this bit set. */
        private static final int COOLDOWN_BIT = 0x8000;

        @Override
        public OptionalInt cooldown() {
            return type.has(EnchantmentType.COOLDOWN)
                    ? OptionalInt.of(spell.value() & ~COOLDOWN_BIT)
                    : OptionalInt.empty();
        }
    }
}
