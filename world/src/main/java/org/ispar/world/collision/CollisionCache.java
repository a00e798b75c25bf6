package org.ispar.world.collision;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.Map;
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

    public CollisionCache(Dats dats) {
        this.reader = new SolidLandblockReader(dats);
    }

    @Override
    public SolidLandblock block(LandblockId id) {
        return blocks.get(id, reader::read);
    }

    /** Null if the DATs have no land there. It is read anew each time. */
    public @Nullable BareLand bareLand(LandblockId id) {
        return reader.bareLand(id);
    }

    /** A cell's landblock and, unless it is in a dungeon, the eight around it. */
    public CollisionRegion around(CellId cell) {
        var centre = cell.landblock();
        var found = new HashMap<LandblockId, SolidLandblock>();
        int reach = block(centre).shutsIn(cell) ? 0 : 1;
        for (int x = Math.max(0, centre.x() - reach);
                x <= Math.min(LandblockId.LAST, centre.x() + reach);
                x++) {
            for (int y = Math.max(0, centre.y() - reach);
                    y <= Math.min(LandblockId.LAST, centre.y() + reach);
                    y++) {
                var id = new LandblockId(x, y);
                found.put(id, block(id));
            }
        }
        return new CollisionRegion(centre, reach == 0, Map.copyOf(found));
    }
}
