package org.ispar.world.collision;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.Dats;
import org.jspecify.annotations.Nullable;

/**
 * The landblocks of one set of DAT files, shared by all that use those files. A landblock is read
 * on first use, which may wait for the disk: a loop or a renderer takes a {@link CollisionRegion}
 * that another thread has read.
 */
public final class CollisionCache implements CollisionSource {
    /**
     * About 60 MB: several large dungeons and towns at once. Past it, the least used landblocks are
     * read again when wanted.
     */
    static final long MAX_SHAPES = 250_000;

    private final SolidLandblockReader reader;
    private final Cache<LandblockId, SolidLandblock> blocks =
            Caffeine.newBuilder()
                    .maximumWeight(MAX_SHAPES)
                    .weigher((LandblockId _, SolidLandblock block) -> block.weight())
                    .executor(Runnable::run)
                    .build();

    /** A read that all its readers have abandoned is forgotten. */
    private final Cache<LandblockId, LandblockRead> reads =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    public CollisionCache(Dats dats) {
        this.reader = new SolidLandblockReader(dats);
    }

    @Override
    public SolidLandblock block(LandblockId id) {
        var block = blocks.getIfPresent(id);
        return block == null ? whole(blockInSlices(id)) : block;
    }

    /** For a thread that others share: each call works briefly, and gives null until the last. */
    public Supplier<@Nullable SolidLandblock> blockInSlices(LandblockId id) {
        var block = blocks.getIfPresent(id);
        if (block != null) {
            return () -> block;
        }
        var read = reads.get(id, _ -> new LandblockRead(reader, id));
        return () -> {
            var done = read.advance();
            if (done != null) {
                blocks.put(id, done);
            }
            return done;
        };
    }

    /** Null if the DATs have no land there. It is read anew each time. */
    public @Nullable BareLand bareLand(LandblockId id) {
        return reader.bareLand(id);
    }

    /** A cell's landblock and, unless it is in a dungeon, the eight around it. */
    public CollisionRegion around(CellId cell) {
        return whole(aroundInSlices(cell));
    }

    /** {@link #around}, in the manner of {@link #blockInSlices}. */
    public Supplier<@Nullable CollisionRegion> aroundInSlices(CellId cell) {
        return new RegionRead(cell)::advance;
    }

    private static <T> T whole(Supplier<@Nullable T> slice) {
        var result = slice.get();
        while (result == null) {
            result = slice.get();
        }
        return result;
    }

    private final class RegionRead {
        private final CellId cell;
        private final Map<LandblockId, SolidLandblock> found = new HashMap<>();
        private final Queue<Supplier<@Nullable SolidLandblock>> unread = new ArrayDeque<>();
        private boolean isDungeon;

        RegionRead(CellId cell) {
            this.cell = cell;
            unread.add(blockInSlices(cell.landblock()));
        }

        @Nullable CollisionRegion advance() {
            var block = unread.element().get();
            if (block == null) {
                return null;
            }
            var _ = unread.remove();
            found.put(block.id(), block);
            if (block.id().equals(cell.landblock())) {
                isDungeon = block.shutsIn(cell);
                if (!isDungeon) {
                    addNeighbours(block.id());
                }
            }
            return unread.isEmpty()
                    ? new CollisionRegion(cell.landblock(), isDungeon, Map.copyOf(found))
                    : null;
        }

        private void addNeighbours(LandblockId centre) {
            for (int x = Math.max(0, centre.x() - 1);
                    x <= Math.min(LandblockId.LAST, centre.x() + 1);
                    x++) {
                for (int y = Math.max(0, centre.y() - 1);
                        y <= Math.min(LandblockId.LAST, centre.y() + 1);
                        y++) {
                    var id = new LandblockId(x, y);
                    if (!id.equals(centre)) {
                        unread.add(blockInSlices(id));
                    }
                }
            }
        }
    }
}
