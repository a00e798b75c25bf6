package org.ispar.dat.image;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;

/**
 * The palette that an object's indexed images get.
 *
 * @param base stands in for each image's own palette, unless it is none
 * @param ranges copied over the base, in order
 */
public record Recoloring(DataId base, List<Range> ranges) {
    public static final Recoloring NONE = new Recoloring(DataId.NONE, List.of());

    /** Colours that are taken from the same indices of another palette. */
    public record Range(DataId palette, int firstColor, int colorCount) {
        private static final int EIGHT = 8;
        private static final int WHOLE = 256;

        /**
         * A range as an ObjDesc counts it: in eights of colours, where a length of 0 is the whole
         * palette.
         */
        public static Range inEights(DataId palette, int offset, int length) {
            return new Range(palette, offset * EIGHT, (length == 0 ? WHOLE : length) * EIGHT);
        }

        private boolean isWhole() {
            return firstColor == 0 && colorCount == WHOLE * EIGHT;
        }
    }

    public Recoloring {
        // As in retail, once the whole palette is replaced, no part of it is.
        var kept = new ArrayList<Range>();
        for (var range : ranges) {
            if (range.isWhole() || kept.isEmpty() || !kept.getLast().isWhole()) {
                kept.add(range);
            }
        }
        ranges = List.copyOf(kept);
    }
}
