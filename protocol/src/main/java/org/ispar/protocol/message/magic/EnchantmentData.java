package org.ispar.protocol.message.magic;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * A spell at work on the player. Times are seconds: the start counts from the message, so it is 0
 * or less, and a duration of -1 has no end. The type tells what the key names.
 */
@Wire(builder = true)
public record EnchantmentData(
        LayeredSpell spell,
        @U16 int category,
        @U16 int flags,
        int power,
        double startTime,
        double duration,
        ObjectGuid caster,
        float degradeModifier,
        float degradeLimit,
        double lastTimeDegraded,
        EnchantmentType type,
        int key,
        float value,
        @IfSet(0xFFFF) @Nullable Integer spellSet) {}
