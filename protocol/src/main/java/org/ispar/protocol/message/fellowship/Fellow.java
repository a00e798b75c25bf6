package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/**
 * One member. Any value of {@code shareLoot} but 0 means yes; ACE sends 0x10 for all in a full
 * update.
 */
@Wire(builder = true)
public record Fellow(
        @U32 long cachedExperience,
        @U32 long cachedLuminance,
        int level,
        int maxHealth,
        int maxStamina,
        int maxMana,
        int health,
        int stamina,
        int mana,
        int shareLoot,
        String name) {}
