package org.ispar.world.runtime.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.store.SharedMap;

/** An immutable grid over the whole map, which knows nothing of landblock edges. */
public final class SpatialBuckets {
    public static final SpatialBuckets EMPTY = new SpatialBuckets(SharedMap.empty());

    /** The bucket of what is not in the world by itself. */
    public static final int NONE = -1;

    /** The runtime files a mover again before it is this far from where it was filed. */
    public static final float DRIFT_METRES = 8;

    private static final int METRES = CellId.OUTDOOR_SIZE;

    /** Buckets to a side: the map's 2,040, and a margin, since dungeons reach beyond their edge. */
    private static final int SIDE = 2_203;

    private static final int MARGIN = 80;

    private final SharedMap<Integer, List<ObjectGuid>> buckets;

    private SpatialBuckets(SharedMap<Integer, List<ObjectGuid>> buckets) {
        this.buckets = buckets;
    }

    public static int bucketOf(Position position) {
        return line(east(position)) * SIDE + line(north(position));
    }

    /** This grid with a guid moved from one bucket to another; either may be {@link #NONE}. */
    public SpatialBuckets moved(ObjectGuid guid, int from, int to) {
        var changed = buckets;
        if (from != NONE) {
            var left = new ArrayList<>(changed.getOrDefault(from, List.of()));
            left.remove(guid);
            changed =
                    left.isEmpty() ? changed.without(from) : changed.with(from, List.copyOf(left));
        }
        if (to != NONE) {
            var joined = new ArrayList<>(changed.getOrDefault(to, List.of()));
            joined.add(guid);
            changed = changed.with(to, List.copyOf(joined));
        }
        return new SpatialBuckets(changed);
    }

    /** Gives every bucket that holds something. */
    public void forEach(BiConsumer<Integer, List<ObjectGuid>> action) {
        buckets.forEach(action);
    }

    /**
     * Visits, once each, at least all that are within some metres of a place on the map. It works
     * outwards, and asks for the metres as it goes, so that a search can narrow as it finds.
     */
    void search(Position centre, DoubleSupplier metres, Consumer<ObjectGuid> visitor) {
        double x = east(centre);
        double y = north(centre);
        int column = line(x);
        int row = line(y);
        double toEdge = Math.min(toEdge(x), toEdge(y));
        for (int ring = 0;
                ring == 0 || toEdge + (ring - 1) * METRES <= metres.getAsDouble() + DRIFT_METRES;
                ring++) {
            if ((2 * ring - 1) * (2 * ring - 1) > buckets.size()) {
                // The rings have covered more squares than hold anything: a scan is now cheaper.
                visitFrom(ring, column, row, visitor);
                return;
            }
            visitRing(ring, column, row, visitor);
        }
    }

    private void visitRing(int ring, int column, int row, Consumer<ObjectGuid> visitor) {
        for (int x = column - ring; x <= column + ring; x++) {
            int step = Math.abs(x - column) == ring ? 1 : 2 * ring;
            for (int y = row - ring; y <= row + ring; y += step) {
                if (x >= 0 && x < SIDE && y >= 0 && y < SIDE) {
                    buckets.getOrDefault(x * SIDE + y, List.of()).forEach(visitor);
                }
            }
        }
    }

    private void visitFrom(int ring, int column, int row, Consumer<ObjectGuid> visitor) {
        buckets.forEach((bucket, guids) -> {
            if (Math.max(Math.abs(bucket / SIDE - column), Math.abs(bucket % SIDE - row)) >= ring) {
                guids.forEach(visitor);
            }
        });
    }

    private static double east(Position position) {
        return position.cell().landblock().x() * LandblockId.SIZE + (double) position.origin().x();
    }

    private static double north(Position position) {
        return position.cell().landblock().y() * LandblockId.SIZE + (double) position.origin().y();
    }

    private static int line(double metres) {
        return Math.clamp((long) (Math.floor(metres / METRES) + MARGIN), 0, SIDE - 1);
    }

    private static double toEdge(double metres) {
        return Math.abs(Math.IEEEremainder(metres, METRES));
    }
}
