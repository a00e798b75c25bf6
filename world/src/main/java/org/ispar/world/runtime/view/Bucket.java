package org.ispar.world.runtime.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.ispar.core.identity.ObjectGuid;

/**
 * The guids in one square with their filings; immutable. They are packed in one array, so that a
 * search can pass over most of them without a visit to memory for each.
 */
final class Bucket {
    static final Bucket EMPTY = new Bucket(new int[0]);

    /** What a float loses on a map 49 km wide, with room to spare, in metres. */
    static final float ROUNDING = 0.05f;

    private static final int EAST = 1;
    private static final int NORTH = 2;
    private static final int DRIFT = 3;
    private static final int WORDS = 4;

    private final int[] words;

    private Bucket(int[] words) {
        this.words = words;
    }

    boolean isEmpty() {
        return words.length == 0;
    }

    List<ObjectGuid> guids() {
        return IntStream.range(0, words.length / WORDS)
                .mapToObj(entry -> new ObjectGuid(words[entry * WORDS]))
                .toList();
    }

    Bucket with(ObjectGuid guid, Filing filing) {
        int at = find(guid);
        var changed = Arrays.copyOf(words, Math.max(words.length, at + WORDS));
        changed[at] = guid.value();
        changed[at + EAST] = Float.floatToRawIntBits(filing.east());
        changed[at + NORTH] = Float.floatToRawIntBits(filing.north());
        changed[at + DRIFT] = Float.floatToRawIntBits(filing.drift());
        return new Bucket(changed);
    }

    /** This bucket without a guid that is in it. */
    Bucket without(ObjectGuid guid) {
        int at = find(guid);
        var changed = Arrays.copyOf(words, words.length - WORDS);
        System.arraycopy(words, at + WORDS, changed, at, changed.length - at);
        return new Bucket(changed);
    }

    /**
     * Visits those that may be within reach, the likeliest first, since that narrows the reach
     * most.
     */
    void search(Filing centre, DoubleSupplier metres, Consumer<ObjectGuid> visitor) {
        int likeliest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < words.length; at += WORDS) {
            double away = leastDistance(at, centre);
            if (away < least) {
                least = away;
                likeliest = at;
            }
        }
        for (int step = 0; step < words.length && least <= metres.getAsDouble(); step += WORDS) {
            int at = (likeliest + step) % words.length;
            if (leastDistance(at, centre) <= metres.getAsDouble()) {
                visitor.accept(new ObjectGuid(words[at]));
            }
        }
    }

    private double leastDistance(int at, Filing centre) {
        double east = Float.intBitsToFloat(words[at + EAST]) - centre.east();
        double north = Float.intBitsToFloat(words[at + NORTH]) - centre.north();
        return Math.sqrt(east * east + north * north)
                - Float.intBitsToFloat(words[at + DRIFT])
                - ROUNDING;
    }

    /** Where a guid's words begin, or else the end. */
    private int find(ObjectGuid guid) {
        int at = 0;
        while (at < words.length && words[at] != guid.value()) {
            at += WORDS;
        }
        return at;
    }
}
