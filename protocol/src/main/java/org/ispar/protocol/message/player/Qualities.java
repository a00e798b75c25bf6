package org.ispar.protocol.message.player;

import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.magic.EnchantmentRegistry;
import org.ispar.protocol.message.property.SkillState;
import org.jspecify.annotations.Nullable;

/**
 * What the player is and knows. A spell's number in the book is a monster's chance to cast it, and
 * always 2 for a player.
 */
@Wire(builder = true)
public record Qualities(
        @U32 int flags,
        boolean hasHealth,
        @IfSet(0x1) @Nullable AttributeSet attributes,
        @IfSet(0x2) @Nullable @Count(Prefix.HASH_16) Table<Skill, SkillState> skills,
        @IfSet(0x100) @Nullable @Count(Prefix.HASH_16) Table<SpellId, Float> spellbook,
        @IfSet(0x200) @Nullable EnchantmentRegistry enchantments) {}
