package org.ispar.world.runtime.view;

import java.util.Arrays;

/**
 * A square of buckets; immutable. A map of tiles is small enough to stay in the processor's cache,
 * where a map of buckets is not.
 */
final class BucketTile {
    /** Buckets to a side. */
    static final int SIDE = 8;

    static final BucketTile EMPTY = new BucketTile(emptyBuckets(), 0);

    /** Takes a bucket with its column and row. */
    interface Visitor {
        void visit(int column, int row, Bucket bucket);
    }

    private final Bucket[] buckets;

    /** A bit for each bucket that holds anything. */
    private final long filled;

    private BucketTile(Bucket[] buckets, long filled) {
        this.buckets = buckets;
        this.filled = filled;
    }

    boolean isEmpty() {
        return filled == 0;
    }

    /** The column and row are the whole grid's. */
    Bucket at(int column, int row) {
        return buckets[index(column, row)];
    }

    BucketTile with(int column, int row, Bucket bucket) {
        int index = index(column, row);
        var changed = buckets.clone();
        changed[index] = bucket;
        return new BucketTile(
                changed, bucket.isEmpty() ? filled & ~(1L << index) : filled | 1L << index);
    }

    /** Visits the buckets that hold anything, given where the tile's corner is in the grid. */
    void forEach(int firstColumn, int firstRow, Visitor visitor) {
        for (long left = filled; left != 0; left &= left - 1) {
            int index = Long.numberOfTrailingZeros(left);
            visitor.visit(firstColumn + index / SIDE, firstRow + index % SIDE, buckets[index]);
        }
    }

    private static int index(int column, int row) {
        return (column % SIDE) * SIDE + row % SIDE;
    }

    private static Bucket[] emptyBuckets() {
        var buckets = new Bucket[SIDE * SIDE];
        Arrays.fill(buckets, Bucket.EMPTY);
        return buckets;
    }
}
