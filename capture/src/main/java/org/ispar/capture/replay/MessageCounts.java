package org.ispar.capture.replay;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.ispar.protocol.message.MessageType;

/** How many messages of each type one side of a session sent. */
public final class MessageCounts {
    /** The game has under 400 types. Past this, a new type counts only as an unknown message. */
    static final int MAX_TYPES = 4096;

    private final Int2LongOpenHashMap opcodes = new Int2LongOpenHashMap();
    private final Int2LongOpenHashMap innerTypes = new Int2LongOpenHashMap();

    void add(MessageType type) {
        add(opcodes, type.opcode());
        add(innerTypes, type.innerType());
    }

    /** By opcode; events and actions count under their envelope's. */
    public SortedMap<Integer, Long> byOpcode() {
        return sorted(opcodes);
    }

    /** The game events or the game actions, by type. */
    public SortedMap<Integer, Long> byInnerType() {
        return sorted(innerTypes);
    }

    private static void add(Int2LongOpenHashMap counts, int code) {
        if (code != MessageType.NONE && (counts.size() < MAX_TYPES || counts.containsKey(code))) {
            counts.addTo(code, 1);
        }
    }

    private static SortedMap<Integer, Long> sorted(Int2LongOpenHashMap counts) {
        var sorted = new TreeMap<Integer, Long>(Integer::compareUnsigned);
        sorted.putAll(counts);
        return sorted;
    }
}
