package org.ispar.world.store;

import io.vavr.collection.HashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable hash map whose changed copies share all but a few nodes with it. This is the only
 * class that knows which library does that; {@code docs/object-model.md} has the comparison.
 */
public final class SharedMap<K, V> {
    private static final SharedMap<?, ?> EMPTY = new SharedMap<>(HashMap.empty());

    private final HashMap<K, V> trie;

    private SharedMap(HashMap<K, V> trie) {
        this.trie = trie;
    }

    @SuppressWarnings("unchecked") // It holds nothing of any type.
    public static <K, V> SharedMap<K, V> empty() {
        return (SharedMap<K, V>) EMPTY;
    }

    @SuppressWarnings("NullAway") // The library's get would allocate an Option for each call.
    public @Nullable V get(K key) {
        return trie.getOrElse(key, null);
    }

    public V getOrDefault(K key, V absent) {
        return trie.getOrElse(key, absent);
    }

    public boolean contains(K key) {
        return get(key) != null;
    }

    public SharedMap<K, V> with(K key, V value) {
        return new SharedMap<>(trie.put(key, value));
    }

    public SharedMap<K, V> without(K key) {
        return contains(key) ? new SharedMap<>(trie.remove(key)) : this;
    }

    public int size() {
        return trie.size();
    }

    public boolean isEmpty() {
        return trie.isEmpty();
    }

    /** A view, in no particular order. */
    public Iterable<K> keys() {
        return trie::keysIterator;
    }

    /** A view, in no particular order. */
    public Iterable<V> values() {
        return trie::valuesIterator;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        trie.forEach(action::accept);
    }
}
