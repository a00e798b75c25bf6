package org.ispar.window.models;

import org.ispar.core.identity.DataId;
import org.ispar.dat.record.geometry.DegradeList;
import org.ispar.window.draw.Facing;
import org.jspecify.annotations.Nullable;

/**
 * The level of detail at which a mesh is drawn.
 *
 * @param mesh none if nothing is drawn
 */
record DetailLevel(DataId mesh, Facing facing) {
    static final DetailLevel NOTHING = new DetailLevel(DataId.NONE, Facing.UNSTATED);

    /** The mesh that a Setup names may be a coarse one, whose list begins with the finest. */
    static DetailLevel finest(DataId named, @Nullable DegradeList list) {
        if (list == null || list.levels().isEmpty()) {
            return new DetailLevel(named, Facing.UNSTATED);
        }
        var nearest = list.levels().getFirst();
        // Editors' markers and unseen ledges give way to nothing at no distance at all.
        boolean isMarker =
                nearest.maxDistance() == 0
                        && list.levels().stream().anyMatch(level -> level.gfxObj().isNone());
        return isMarker
                ? NOTHING
                : new DetailLevel(nearest.gfxObj(), Facing.ofMode(nearest.mode()));
    }
}
