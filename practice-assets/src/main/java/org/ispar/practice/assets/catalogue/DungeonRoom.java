package org.ispar.practice.assets.catalogue;

import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * One cell of the dungeon: a box in landblock space whose floor may slope from south to north.
 * Furniture keeps within 1.6 m of the walls, and clear of the ways in.
 */
public record DungeonRoom(
        CellId cell,
        float west,
        float east,
        float south,
        float north,
        float southFloor,
        float northFloor,
        float height) {
    /** On the floor, at metres east and north of the middle. */
    public Position at(float eastward, float northward, float heading) {
        float y = (south + north) / 2 + northward;
        var origin = new Vector3((west + east) / 2 + eastward, y, floorAt(y));
        return new Position(cell, origin, Quaternion.ofHeading(heading));
    }

    public float floorAt(float y) {
        return southFloor + (northFloor - southFloor) * (y - south) / (north - south);
    }

    /** Whether a point lies over the floor. */
    public boolean covers(float x, float y) {
        return x >= west && x <= east && y >= south && y <= north;
    }
}
