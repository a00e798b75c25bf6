package org.ispar.world.store;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.ispar.core.value.Named;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from the game's numbered keys to values. Most objects have a dozen, so one array
 * that is scanned is both the smallest and the fastest store.
 */
public final class PropertyBag {
    public static final PropertyBag EMPTY = new PropertyBag(new Object[0]);

    /** A veteran character has about 200 properties. Past this, new keys are dropped. */
    public static final int MAX_PROPERTIES = 512;

    /** Each key is followed by its value. */
    private final Object[] pairs;

    private PropertyBag(Object[] pairs) {
        this.pairs = pairs;
    }

    public @Nullable Object get(Named key) {
        int at = find(pairs, pairs.length, key);
        return at < 0 ? null : pairs[at + 1];
    }

    public int size() {
        return pairs.length / 2;
    }

    /** This bag with a key set, or removed if the value is null; itself if that changes nothing. */
    public PropertyBag with(Named key, @Nullable Object value) {
        int at = find(pairs, pairs.length, key);
        if (value == null) {
            return at < 0 ? this : withoutPair(at);
        }
        if (at < 0 ? size() == MAX_PROPERTIES : pairs[at + 1].equals(value)) {
            return this;
        }
        int slot = at < 0 ? pairs.length : at;
        var changed = Arrays.copyOf(pairs, Math.max(pairs.length, slot + 2));
        changed[slot] = key;
        changed[slot + 1] = value;
        return new PropertyBag(changed);
    }

    /** The keys of both bags; where both have one, with the other's value. */
    public PropertyBag overlaidWith(PropertyBag other) {
        if (pairs.length == 0) {
            return other;
        }
        var merged = new Builder();
        forEach(merged::put);
        other.forEach(merged::put);
        return merged.build();
    }

    public void forEach(BiConsumer<Named, Object> action) {
        for (int i = 0; i < pairs.length; i += 2) {
            action.accept((Named) pairs[i], pairs[i + 1]);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof PropertyBag bag) || bag.pairs.length != pairs.length) {
            return false;
        }
        for (int i = 0; i < pairs.length; i += 2) {
            // Two versions of one bag have their keys in the same places, which spares the scan.
            var theirs =
                    pairs[i].equals(bag.pairs[i]) ? bag.pairs[i + 1] : bag.get((Named) pairs[i]);
            if (!pairs[i + 1].equals(theirs)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            hash += pairs[i].hashCode() ^ pairs[i + 1].hashCode();
        }
        return hash;
    }

    private PropertyBag withoutPair(int at) {
        var shorter = Arrays.copyOf(pairs, pairs.length - 2);
        System.arraycopy(pairs, at + 2, shorter, at, shorter.length - at);
        return new PropertyBag(shorter);
    }

    private static int find(Object[] pairs, int length, Named key) {
        for (int i = 0; i < length; i += 2) {
            if (key.equals(pairs[i])) {
                return i;
            }
        }
        return -1;
    }

    /** Gathers many properties without a copy for each. */
    public static final class Builder {
        private Object[] pairs = new Object[32];
        private int length;

        /** Sets a key, unless the value is null. */
        public void put(Named key, @Nullable Object value) {
            if (value == null) {
                return;
            }
            int at = find(pairs, length, key);
            if (at >= 0) {
                pairs[at + 1] = value;
            } else if (length < 2 * MAX_PROPERTIES) {
                pairs = length < pairs.length ? pairs : Arrays.copyOf(pairs, 2 * length);
                pairs[length++] = key;
                pairs[length++] = value;
            }
        }

        public PropertyBag build() {
            return length == 0 ? EMPTY : new PropertyBag(Arrays.copyOf(pairs, length));
        }
    }
}
