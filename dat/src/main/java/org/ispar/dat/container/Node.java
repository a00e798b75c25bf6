package org.ispar.dat.container;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.LittleEndian;

/** A node of the directory: up to 61 entries in order of id, and a branch before and after each. */
final class Node {
    private static final int MAX_ENTRIES = 61;
    private static final int COUNT = 4 * (MAX_ENTRIES + 1);
    private static final int ENTRIES = COUNT + 4;
    private static final int ENTRY_SIZE = 24;
    private static final int SIZE = ENTRIES + MAX_ENTRIES * ENTRY_SIZE;
    private static final int COMPRESSED = 1;

    /** What one community writer leaves in a leaf's branches, where retail has 0. */
    private static final int UNSET = 0xCDCDCDCD;

    private final byte[] bytes;

    private Node(byte[] bytes) {
        this.bytes = bytes;
    }

    static Node read(BlockChains chains, long offset) throws Damage {
        var node = new Node(chains.read(offset, SIZE));
        if (Integer.compareUnsigned(node.count(), MAX_ENTRIES) > 0) {
            throw new Damage(
                    "a node claims "
                            + Integer.toUnsignedString(node.count())
                            + " entries, and the most is "
                            + MAX_ENTRIES);
        }
        return node;
    }

    int count() {
        return LittleEndian.getInt(bytes, COUNT);
    }

    boolean isLeaf() {
        int first = LittleEndian.getInt(bytes, 0);
        return first == 0 || first == UNSET;
    }

    long branch(int index) {
        return unsigned(4 * index);
    }

    /** The index of the first entry whose id is not below this one; the count if there is none. */
    int ceiling(DataId id) {
        int low = 0;
        int high = count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (Integer.compareUnsigned(id(middle), id.value()) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    int id(int index) {
        return LittleEndian.getInt(bytes, ENTRIES + index * ENTRY_SIZE + 4);
    }

    DirectoryEntry entry(int index) {
        int at = ENTRIES + index * ENTRY_SIZE;
        boolean compressed = (LittleEndian.getU16(bytes, at) & COMPRESSED) != 0;
        return new DirectoryEntry(
                new DataId(id(index)), unsigned(at + 8), unsigned(at + 12), compressed);
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(LittleEndian.getInt(bytes, at));
    }
}
