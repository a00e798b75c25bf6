package org.ispar.world.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
import org.ispar.protocol.message.player.PropertyTables;
import org.ispar.protocol.message.player.PropertyTablesBuilder;
import org.jspecify.annotations.Nullable;

/** Stored properties as the tables of a message. */
public final class WireTables {
    /** Any number serves a reader; this is a usual one. */
    private static final int BUCKETS = 32;

    private WireTables() {}

    public static <K, V> Table<K, V> of(List<Map.Entry<K, V>> entries) {
        return new Table<>(BUCKETS, entries);
    }

    /** Those with one kind of key; null if there are none. */
    public static <K, V> @Nullable Table<K, V> of(
            PropertyBag bag, Class<K> keys, Function<Object, V> values) {
        var entries = new ArrayList<Map.Entry<K, V>>();
        bag.forEach((key, value) -> {
            if (keys.isInstance(key)) {
                entries.add(Map.entry(keys.cast(key), values.apply(value)));
            }
        });
        return entries.isEmpty() ? null : of(entries);
    }

    public static PropertyTables of(PropertyBag bag) {
        return new PropertyTablesBuilder()
                .ints(of(bag, IntProperty.class, Integer.class::cast))
                .longs(of(bag, LongProperty.class, Long.class::cast))
                .bools(of(bag, BoolProperty.class, Boolean.class::cast))
                .floats(of(bag, FloatProperty.class, value -> ((Number) value).doubleValue()))
                .strings(of(bag, StringProperty.class, String.class::cast))
                .dataIds(of(bag, DataIdProperty.class, DataId.class::cast))
                .guids(of(bag, GuidProperty.class, ObjectGuid.class::cast))
                .positions(of(bag, PositionProperty.class, Position.class::cast))
                .build();
    }
}
