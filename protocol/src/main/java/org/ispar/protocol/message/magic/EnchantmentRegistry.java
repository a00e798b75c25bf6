package org.ispar.protocol.message.magic;

import java.util.List;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** Every enchantment on the player. */
@Wire(builder = true)
public record EnchantmentRegistry(
        @U32 int flags,
        @IfSet(0x1) @Nullable List<EnchantmentData> multiplying,
        @IfSet(0x2) @Nullable List<EnchantmentData> adding,
        @IfSet(0x8) @Nullable List<EnchantmentData> cooldowns,
        @IfSet(0x4) @Nullable EnchantmentData vitae) {}
