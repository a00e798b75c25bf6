package org.ispar.window.models;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.geometry.DegradeList;
import org.ispar.window.draw.Facing;

/**
 * One level of detail of a part.
 *
 * @param mesh none if nothing is drawn
 * @param untilMetres the distance at which the next level takes over, for a part at its own scale
 */
record DetailLevel(DataId mesh, Facing facing, float untilMetres) {
    /** Retail takes this off the viewer's distance before it chooses a level. */
    static final float FULL_DETAIL_METRES = 50;

    /**
     * The levels that can be chosen, nearest first; beyond the last, nothing is drawn. The mesh
     * that a Setup names need not be the first. Editors' markers have none: their only mesh ends at
     * 0 m.
     */
    static List<DetailLevel> of(DataId named, List<DegradeList.Level> listed) {
        if (listed.isEmpty()) {
            return List.of(new DetailLevel(named, Facing.UNSTATED, Float.POSITIVE_INFINITY));
        }
        var levels = new ArrayList<DetailLevel>();
        for (int i = 0; i < listed.size(); i++) {
            var level = listed.get(i);
            float until = i == listed.size() - 1 ? Float.POSITIVE_INFINITY : level.maxDistance();
            if (until > 0) {
                levels.add(
                        new DetailLevel(
                                level.gfxObj(),
                                Facing.ofMode(level.mode()),
                                until + FULL_DETAIL_METRES));
            }
        }
        while (!levels.isEmpty() && levels.getLast().mesh.isNone()) {
            levels.removeLast();
        }
        return levels;
    }
}
