package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.Unsigned32;

/**
 * One member. Any value of {@code shareLoot} but 0 means yes; ACE sends 0x10 for all in a full
 * update.
 */
@Wire(builder = true)
public record Fellow(
        @Using(Unsigned32.class) long cachedExperience,
        @Using(Unsigned32.class) long cachedLuminance,
        int level,
        int maxHealth,
        int maxStamina,
        int maxMana,
        int health,
        int stamina,
        int mana,
        int shareLoot,
        String name) {}
