package org.ispar.practice.assets.archive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.ispar.core.wire.Table;

/** The game's tables, in an order that never depends on a map's own. */
public final class HashTables {
    private static final int BUCKETS = 32;

    private HashTables() {}

    public static <K, V> Table<K, V> empty() {
        return new Table<>(0, List.of());
    }

    /** Each value under its index. */
    public static <V> Table<Integer, V> numbered(List<V> values) {
        var entries = new ArrayList<Map.Entry<Integer, V>>(values.size());
        for (var value : values) {
            entries.add(Map.entry(entries.size(), value));
        }
        return new Table<>(0, entries);
    }

    /** In the order of the keys' numbers. */
    public static <K, V> Table<K, V> sorted(Map<K, V> map, ToIntFunction<K> number) {
        return new Table<>(0, entries(map, Comparator.comparingInt(number)));
    }

    /** In the order of their buckets, for the tables that store how many they have. */
    public static <K, V> Table<K, V> hashed(Map<K, V> map, ToIntFunction<K> number) {
        Comparator<K> byBucket =
                Comparator.comparingInt(
                        key -> Integer.remainderUnsigned(number.applyAsInt(key), BUCKETS));
        return new Table<>(BUCKETS, entries(map, byBucket.thenComparingInt(number)));
    }

    private static <K, V> List<Map.Entry<K, V>> entries(Map<K, V> map, Comparator<K> order) {
        return map.entrySet().stream()
                .map(Map.Entry::copyOf)
                .sorted(Map.Entry.comparingByKey(order))
                .toList();
    }
}
