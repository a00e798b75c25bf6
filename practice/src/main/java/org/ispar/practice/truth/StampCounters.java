package org.ispar.practice.truth;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.ispar.core.wire.Stamp;

/** An object's nine stamps, and the 8-bit one of each property that it has announced. */
public final class StampCounters {
    /** The nine, in wire order. */
    public enum Of {
        POSITION,
        MOVEMENT,
        STATE,
        VECTOR,
        TELEPORT,
        SERVER_CONTROL,
        FORCE_POSITION,
        APPEARANCE,
        INSTANCE
    }

    private static final int COUNT = Of.values().length;

    private final char[] stamps = new char[COUNT];
    private final Map<Object, Integer> properties = new HashMap<>();

    @SuppressWarnings("EnumOrdinal") // The array is private, and indexed by nothing else.
    public Stamp current(Of kind) {
        return new Stamp(stamps[kind.ordinal()]);
    }

    @SuppressWarnings("EnumOrdinal")
    public Stamp next(Of kind) {
        return new Stamp(++stamps[kind.ordinal()]);
    }

    /** A property's first stamp is 0. */
    public int nextOfProperty(Object key) {
        return properties.merge(key, 0, (last, _) -> (last + 1) & 0xFF);
    }

    /** Starts again, as ACE does whenever it loads an object. */
    public void restart(int instance) {
        Arrays.fill(stamps, (char) 0);
        stamps[COUNT - 1] = (char) instance;
        properties.clear();
    }
}
