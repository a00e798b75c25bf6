package org.ispar.world.collision;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.Map;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.Dats;

/**
 * The sites of one set of DAT files, shared by all that use those files. A site is read on first
 * use, which may wait for the disk: a loop or a renderer takes a {@link Region} that another thread
 * has read.
 */
public final class Geometry implements Atlas {
    /**
     * About 60 MB: several large dungeons and towns at once. Past it, the least used sites are read
     * again when wanted.
     */
    static final long MAX_SHAPES = 250_000;

    private final SiteReader reader;
    private final Cache<LandblockId, Site> sites =
            Caffeine.newBuilder()
                    .maximumWeight(MAX_SHAPES)
                    .weigher((LandblockId _, Site site) -> site.weight())
                    .executor(Runnable::run)
                    .build();

    public Geometry(Dats dats) {
        this.reader = new SiteReader(dats);
    }

    @Override
    public Site site(LandblockId id) {
        return sites.get(id, reader::read);
    }

    /** A cell's landblock and, unless it is in a dungeon, the eight around it. */
    public Region around(CellId cell) {
        var centre = cell.landblock();
        var found = new HashMap<LandblockId, Site>();
        int reach = site(centre).shutsIn(cell) ? 0 : 1;
        for (int x = Math.max(0, centre.x() - reach);
                x <= Math.min(LandblockId.LAST, centre.x() + reach);
                x++) {
            for (int y = Math.max(0, centre.y() - reach);
                    y <= Math.min(LandblockId.LAST, centre.y() + reach);
                    y++) {
                var id = new LandblockId(x, y);
                found.put(id, site(id));
            }
        }
        return new Region(centre, reach == 0, Map.copyOf(found));
    }
}
