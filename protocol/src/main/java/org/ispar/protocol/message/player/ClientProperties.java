package org.ispar.protocol.message.player;

import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** Values that the retail client stores under keys of its own. */
@Wire(builder = true)
public record ClientProperties(
        @U32 int flags,
        @IfSet(0x1) @Nullable @Count(Prefix.HASH_16) Table<Integer, Integer> ints,
        @IfSet(0x2) @Nullable @Count(Prefix.HASH_16) Table<Integer, Boolean> bools,
        @IfSet(0x4) @Nullable @Count(Prefix.HASH_16) Table<Integer, Double> floats,
        @IfSet(0x8) @Nullable @Count(Prefix.HASH_16) Table<Integer, String> strings) {}
