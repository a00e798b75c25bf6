package org.ispar.core.wire;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the game's hash tables as it was written: its entries in the writer's order, and the
 * writer's note of its size, which means nothing to us but must be written back.
 */
public record Table<K, V>(int buckets, List<Map.Entry<K, V>> entries) {
    public Table {
        entries = List.copyOf(entries);
    }

    /** A table of a map's entries, in the map's own order. */
    public static <K, V> Table<K, V> of(int buckets, Map<K, V> map) {
        return new Table<>(buckets, map.entrySet().stream().map(Map.Entry::copyOf).toList());
    }

    /** Scans the entries; for many look-ups use {@link #toMap}. */
    public @Nullable V find(K key) {
        for (var entry : entries) {
            if (entry.getKey().equals(key)) {
                return entry.getValue();
            }
        }
        return null;
    }

    /** A new map of the entries, in their order. */
    public Map<K, V> toMap() {
        var map = LinkedHashMap.<K, V>newLinkedHashMap(entries.size());
        entries.forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }
}
