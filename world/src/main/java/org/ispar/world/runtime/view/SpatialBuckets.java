package org.ispar.world.runtime.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.world.store.SharedMap;
import org.jspecify.annotations.Nullable;

/** An immutable grid over the whole map, which knows nothing of landblock edges. */
public final class SpatialBuckets {
    public static final SpatialBuckets EMPTY = new SpatialBuckets(SharedMap.empty());

    private static final int METRES = CellId.OUTDOOR_SIZE;

    /** Buckets to a side: the map's 2,040, and a margin, since dungeons reach beyond their edge. */
    private static final int SIDE = 2_203;

    private static final int MARGIN = 80;

    /** How far outside its bucket an entity may be. */
    private static final float OVERHANG = Filing.MAX_DRIFT + Bucket.ROUNDING;

    /** Scanning a tile costs about as much as looking up so many buckets. */
    private static final int LOOK_UPS_A_TILE = 16;

    private final SharedMap<Integer, BucketTile> tiles;

    private SpatialBuckets(SharedMap<Integer, BucketTile> tiles) {
        this.tiles = tiles;
    }

    /** This grid with a guid filed anew; null is for what is not in the world by itself. */
    public SpatialBuckets refiled(ObjectGuid guid, @Nullable Filing from, @Nullable Filing to) {
        if (Objects.equals(from, to)) {
            return this;
        }
        var changed = this;
        if (from != null && (to == null || !shareABucket(from, to))) {
            changed = changed.with(from, bucket -> bucket.without(guid));
        }
        return to == null ? changed : changed.with(to, bucket -> bucket.with(guid, to));
    }

    /** Every entry of every bucket. */
    public List<ObjectGuid> guids() {
        var guids = new ArrayList<ObjectGuid>();
        forEach((_, _, bucket) -> guids.addAll(bucket.guids()));
        return guids;
    }

    /**
     * Visits, once each, at least all that are within some metres of a place on the map. It works
     * outwards, and asks for the metres as it goes, so that a search can narrow as it finds.
     */
    void search(Position place, DoubleSupplier metres, Consumer<ObjectGuid> visitor) {
        var centre = Filing.of(place, false);
        for (int ring = 0; (ring - 1) * METRES <= metres.getAsDouble() + OVERHANG; ring++) {
            if (ring > 0 && (2 * ring - 1) * (2 * ring - 1) > tiles.size() * LOOK_UPS_A_TILE) {
                // The rings have already cost more than a scan of everything would.
                searchFrom(ring, centre, metres, visitor);
                return;
            }
            searchRing(ring, centre, metres, visitor);
        }
    }

    private void searchRing(
            int ring, Filing centre, DoubleSupplier metres, Consumer<ObjectGuid> visitor) {
        int column = line(centre.east());
        int row = line(centre.north());
        for (int x = Math.max(0, column - ring); x <= Math.min(SIDE - 1, column + ring); x++) {
            int step = Math.abs(x - column) == ring ? 1 : 2 * ring;
            double east = x == column ? 0 : gap(centre.east(), x);
            for (int y = row - ring; y <= row + ring; y += step) {
                double north = y == row ? 0 : gap(centre.north(), y);
                if (y >= 0
                        && y < SIDE
                        && Math.sqrt(east * east + north * north)
                                <= metres.getAsDouble() + OVERHANG) {
                    tileAt(x, y).at(x, y).search(centre, metres, visitor);
                }
            }
        }
    }

    private void searchFrom(
            int ring, Filing centre, DoubleSupplier metres, Consumer<ObjectGuid> visitor) {
        int column = line(centre.east());
        int row = line(centre.north());
        forEach((x, y, bucket) -> {
            if (Math.max(Math.abs(x - column), Math.abs(y - row)) >= ring) {
                bucket.search(centre, metres, visitor);
            }
        });
    }

    private void forEach(BucketTile.Visitor visitor) {
        tiles.forEach((key, tile) ->
                tile.forEach(key / SIDE * BucketTile.SIDE, key % SIDE * BucketTile.SIDE, visitor));
    }

    private SpatialBuckets with(Filing place, UnaryOperator<Bucket> change) {
        int column = line(place.east());
        int row = line(place.north());
        var before = tileAt(column, row);
        var after = before.with(column, row, change.apply(before.at(column, row)));
        int key = tileKey(column, row);
        return new SpatialBuckets(after.isEmpty() ? tiles.without(key) : tiles.with(key, after));
    }

    private BucketTile tileAt(int column, int row) {
        return tiles.getOrDefault(tileKey(column, row), BucketTile.EMPTY);
    }

    private static int tileKey(int column, int row) {
        return column / BucketTile.SIDE * SIDE + row / BucketTile.SIDE;
    }

    private static boolean shareABucket(Filing one, Filing other) {
        return line(one.east()) == line(other.east()) && line(one.north()) == line(other.north());
    }

    /** The column or row of a coordinate. The outermost ones take in all that lies beyond. */
    private static int line(float metres) {
        return Math.clamp((long) (Math.floor((double) metres / METRES) + MARGIN), 0, SIDE - 1);
    }

    /** Metres from a coordinate to the nearer edge of another column or row. */
    private static double gap(float metres, int line) {
        return Math.abs(metres - (line - MARGIN + 0.5) * METRES) - METRES / 2.0;
    }
}
