package org.ispar.protocol.message.appraisal;

import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** A creature's health, and the rest of its numbers if the appraisal succeeded. */
@Wire(builder = true)
public record CreatureProfile(
        @U32 int flags,
        int health,
        int maxHealth,
        @IfSet(0x8) @Nullable Attributes attributes,
        @IfSet(0x1) @Nullable Highlights highlights) {
    /** The attributes and the other two vitals, with enchantments. */
    @Wire
    public record Attributes(
            int strength,
            int endurance,
            int quickness,
            int coordination,
            int focus,
            int self,
            int stamina,
            int mana,
            int maxStamina,
            int maxMana) {}

    /** The numbers that are enchanted, and those of them that are raised. */
    @Wire
    public record Highlights(@U16 CreatureStats enchanted, @U16 CreatureStats raised) {}
}
