package org.ispar.dat.container;

/** Gathers bytes from a chain of blocks, each of which starts with the offset of the next, or 0. */
final class BlockChains {
    private static final int LINK_SIZE = 4;

    private final MappedFile file;
    private final int payload;

    BlockChains(MappedFile file, int blockSize) {
        this.file = file;
        this.payload = blockSize - LINK_SIZE;
    }

    /** The first {@code size} bytes of a chain. The chain is checked before they are allocated. */
    byte[] read(long first, int size) throws Damage {
        var blocks = follow(first, size);
        var bytes = new byte[size];
        for (int i = 0; i < blocks.length; i++) {
            int at = i * payload;
            file.copy(blocks[i] + LINK_SIZE, bytes, at, Math.min(payload, size - at));
        }
        return bytes;
    }

    private long[] follow(long first, int size) throws Damage {
        var blocks = new long[Math.ceilDiv(size, payload)];
        long block = first;
        for (int i = 0; i < blocks.length; i++) {
            if (block == 0) {
                throw new Damage("its chain ends after " + i + " of " + blocks.length + " blocks");
            }
            int needed = LINK_SIZE + Math.min(payload, size - i * payload);
            if (block < Header.END || block + needed > file.size()) {
                throw new Damage("its block at offset " + block + " lies outside the file");
            }
            blocks[i] = block;
            block = file.unsignedWord(block);
        }
        // A block has one successor, so if a chain loops, its last block occurs earlier in it too.
        for (int i = 0; i < blocks.length - 1; i++) {
            if (blocks[i] == blocks[blocks.length - 1]) {
                throw new Damage("its chain of blocks has a loop");
            }
        }
        return blocks;
    }
}
