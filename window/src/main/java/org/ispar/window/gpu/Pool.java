package org.ispar.window.gpu;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Values that are made for their first owner, and freed with their last. */
public final class Pool<K, V> {
    private static final class Entry<V> {
        final V value;
        int owners;

        Entry(V value) {
            this.value = value;
        }
    }

    private final Map<K, Entry<V>> entries = new HashMap<>();
    private final Consumer<V> free;

    public Pool(Consumer<V> free) {
        this.free = free;
    }

    public V acquire(K key, Supplier<V> make) {
        var entry = entries.get(key);
        if (entry == null) {
            entry = new Entry<>(make.get());
            entries.put(key, entry);
        }
        entry.owners++;
        return entry.value;
    }

    public void release(K key) {
        var entry = Objects.requireNonNull(entries.get(key), "released more often than acquired");
        if (--entry.owners == 0) {
            entries.remove(key);
            free.accept(entry.value);
        }
    }
}
