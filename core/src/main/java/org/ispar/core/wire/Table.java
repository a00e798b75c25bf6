package org.ispar.core.wire;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the game's hash tables as it was written: its entries in the writer's order, and its
 * number of buckets, which Ispar doesn't use but must write back. It is immutable.
 */
public final class Table<K, V> {
    /** Up to this many entries, a scan is as quick as an index and takes no memory. */
    private static final int MOST_SCANNED = 8;

    private final int buckets;
    private final List<Map.Entry<K, V>> entries;

    /** Built by the first look-up, since most tables are only ever listed. */
    private volatile @Nullable Map<K, V> index;

    public Table(int buckets, List<Map.Entry<K, V>> entries) {
        this.buckets = buckets;
        this.entries = List.copyOf(entries);
    }

    /** A table of a map's entries, in the map's own order. */
    public static <K, V> Table<K, V> of(int buckets, Map<K, V> map) {
        return new Table<>(buckets, map.entrySet().stream().map(Map.Entry::copyOf).toList());
    }

    public int buckets() {
        return buckets;
    }

    public List<Map.Entry<K, V>> entries() {
        return entries;
    }

    /** The value of the first entry with this key, in constant time. */
    public @Nullable V find(K key) {
        if (entries.size() > MOST_SCANNED) {
            return index().get(key);
        }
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table<?, ?> table
                && buckets == table.buckets
                && entries.equals(table.entries);
    }

    @Override
    public int hashCode() {
        return 31 * buckets + entries.hashCode();
    }

    @Override
    public String toString() {
        return "Table[buckets=" + buckets + ", entries=" + entries + "]";
    }

    private Map<K, V> index() {
        var built = index;
        if (built == null) {
            built = HashMap.newHashMap(entries.size());
            for (var entry : entries) {
                built.putIfAbsent(entry.getKey(), entry.getValue());
            }
            index = built;
        }
        return built;
    }
}
