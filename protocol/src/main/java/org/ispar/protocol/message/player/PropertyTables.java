package org.ispar.protocol.message.player;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** The player's properties, by kind. */
@Wire(builder = true)
public record PropertyTables(
        @U32 int flags,
        int weenieType,
        @IfSet(0x1) @Nullable @Count(Prefix.HASH_16) Table<IntProperty, Integer> ints,
        @IfSet(0x80) @Nullable @Count(Prefix.HASH_16) Table<LongProperty, Long> longs,
        @IfSet(0x2) @Nullable @Count(Prefix.HASH_16) Table<BoolProperty, Boolean> bools,
        @IfSet(0x4) @Nullable @Count(Prefix.HASH_16) Table<FloatProperty, Double> floats,
        @IfSet(0x10) @Nullable @Count(Prefix.HASH_16) Table<StringProperty, String> strings,
        @IfSet(0x8) @Nullable @Count(Prefix.HASH_16) Table<DataIdProperty, DataId> dataIds,
        @IfSet(0x40) @Nullable @Count(Prefix.HASH_16) Table<GuidProperty, ObjectGuid> guids,
        @IfSet(0x20) @Nullable @Count(Prefix.HASH_16)
                Table<PositionProperty, Position> positions) {}
