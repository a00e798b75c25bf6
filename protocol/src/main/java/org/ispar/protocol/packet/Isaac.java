package org.ispar.protocol.packet;

import java.util.Arrays;

/**
 * The keys of one direction: Bob Jenkins's ISAAC generator, started from an empty table with the
 * seed in its three registers, and read from the end of each batch.
 */
public final class Isaac {
    private static final int SIZE = 256;
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    /** Left for even steps of the mix, right for odd ones. */
    private static final int[] MIX_SHIFTS = {11, 2, 8, 16, 10, 4, 8, 9};

    private static final int[] UNSEEDED = unseededTable();

    private final int[] table;
    private final int[] batch;
    private int accumulator;
    private int previous;
    private int counter;
    private int left;

    public Isaac(int seed) {
        table = UNSEEDED.clone();
        batch = new int[SIZE];
        accumulator = seed;
        previous = seed;
        counter = seed;
    }

    /** A generator that goes on from where another stands. */
    public Isaac(Isaac other) {
        table = other.table.clone();
        batch = other.batch.clone();
        accumulator = other.accumulator;
        previous = other.previous;
        counter = other.counter;
        left = other.left;
    }

    /** The next key, without drawing it. */
    public int peek() {
        if (left == 0) {
            refill();
        }
        return batch[left - 1];
    }

    public int next() {
        int key = peek();
        left--;
        return key;
    }

    private void refill() {
        counter++;
        previous += counter;
        for (int i = 0; i < SIZE; i++) {
            int stirred =
                    switch (i % 4) {
                        case 0 -> accumulator << 13;
                        case 1 -> accumulator >>> 6;
                        case 2 -> accumulator << 2;
                        default -> accumulator >>> 16;
                    };
            accumulator = (accumulator ^ stirred) + entry(i + SIZE / 2);
            int old = table[i];
            table[i] = entry(old >>> 2) + accumulator + previous;
            previous = entry(table[i] >>> 10) + old;
            batch[i] = previous;
        }
        left = SIZE;
    }

    private int entry(int index) {
        return table[index & (SIZE - 1)];
    }

    private static int[] unseededTable() {
        var words = new int[MIX_SHIFTS.length];
        Arrays.fill(words, GOLDEN_RATIO);
        for (int round = 0; round < 4; round++) {
            mix(words);
        }
        var table = new int[SIZE];
        for (int step = 0; step < 2 * SIZE; step += words.length) {
            int at = step % SIZE;
            Arrays.setAll(words, i -> words[i] + table[at + i]);
            mix(words);
            System.arraycopy(words, 0, table, at, words.length);
        }
        return table;
    }

    private static void mix(int[] words) {
        int count = words.length;
        for (int i = 0; i < count; i++) {
            int neighbour = words[(i + 1) % count];
            words[i] ^= i % 2 == 0 ? neighbour << MIX_SHIFTS[i] : neighbour >>> MIX_SHIFTS[i];
            words[(i + 3) % count] += words[i];
            words[(i + 1) % count] += words[(i + 2) % count];
        }
    }
}
