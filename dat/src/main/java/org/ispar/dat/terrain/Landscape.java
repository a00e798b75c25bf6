package org.ispar.dat.terrain;

import java.util.List;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.land.Region;
import org.jspecify.annotations.Nullable;

/** The open land of one set of DAT files. Safe on any thread. */
public final class Landscape {
    private final Dats dats;

    public Landscape(Dats dats) {
        this.dats = dats;
    }

    /** The rules of the whole landscape. */
    public Region region() {
        return dats.get(Region.class, Region.ID);
    }

    /** A landblock's ground, if it has any. */
    public @Nullable Ground ground(LandblockId landblock) {
        var block = dats.landBlock(landblock);
        return block == null ? null : new Ground(landblock, block, region());
    }

    /** The trees, rocks and bushes on some ground. They are worked out anew on each call. */
    public List<SceneryObject> scenery(Ground ground) {
        return new Scenery(dats, ground).place();
    }
}
