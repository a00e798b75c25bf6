package org.ispar.protocol.transport;

import java.util.ArrayDeque;
import org.ispar.protocol.packet.Isaac;

/** The keys that may still arrive: those passed over, and those to come. Each is good once. */
final class KeyWindow {
    /** As many packets as may be missing at once. Past it, the oldest key is forgotten. */
    private static final int MAX_SKIPPED = ReceivedPackets.WINDOW;

    /** Keys to try beyond one a sequence, for a sender that draws some for unnumbered packets. */
    private static final int SLACK = 32;

    private final ArrayDeque<Integer> skipped;
    private Isaac coming;

    KeyWindow(int seed) {
        skipped = new ArrayDeque<>();
        coming = new Isaac(seed);
    }

    /** How far to look for the key of a packet so many sequences beyond the newest one. */
    static int reachFor(int sequencesAhead) {
        return Math.clamp(sequencesAhead, 0, MAX_SKIPPED) + SLACK;
    }

    /** Uses a key up, passing over at most {@code reach} others. A wrong key changes nothing. */
    boolean take(int key, int reach) {
        if (coming.peek() == key) {
            coming.next();
            return true;
        }
        return takeSkipped(key) || takeAhead(key, reach);
    }

    /** Uses a key up, if it is one that was passed over. */
    boolean takeSkipped(int key) {
        return skipped.remove(key);
    }

    int skippedCount() {
        return skipped.size();
    }

    private boolean takeAhead(int key, int reach) {
        var ahead = new Isaac(coming);
        for (int passed = 0; passed <= reach; passed++) {
            if (ahead.next() == key) {
                skip(passed);
                coming = ahead;
                return true;
            }
        }
        return false;
    }

    private void skip(int count) {
        for (int i = 0; i < count; i++) {
            if (skipped.size() == MAX_SKIPPED) {
                skipped.removeFirst();
            }
            skipped.addLast(coming.next());
        }
    }
}
