package org.ispar.world.player.state;

import java.time.Duration;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellCategory;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.protocol.message.magic.Enchantment;

/** An enchantment as the server told it, and when. Its start time counts back from that moment. */
public record ActiveSpell(Enchantment told, long toldNanos) {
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
                told.value(),
                left);
    }

    private record InForce(
            SpellId spell,
            int layer,
            SpellCategory category,
            int power,
            ObjectGuid caster,
            EnchantmentType type,
            float amount,
            Optional<Duration> timeLeft)
            implements org.ispar.world.player.Enchantment {}
}
