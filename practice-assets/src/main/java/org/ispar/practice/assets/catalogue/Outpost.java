package org.ispar.practice.assets.catalogue;

import java.util.List;
import org.ispar.core.space.Position;

/**
 * The outpost in landblock 0x7D64: a stockade from 74 to 118 m both ways, with a gate on each road.
 * The DATs put nothing on the roads, which cross at (96, 96), nor on the level ground outside.
 */
public final class Outpost {
    public static final House LODGE =
            new House("Lodge", Island.FAR, 0, House.Style.LODGE, 108, 108, 180);
    public static final List<House> HOUSES = List.of(LODGE);

    /** Where the portal from the village sets a traveller down. */
    public static final Position ARRIVAL = at(96, 88, 0);

    public static final Position LIFESTONE = at(88, 103, 0);
    public static final Position VILLAGE_PORTAL = at(105, 87, 270);

    private Outpost() {}

    /** On the ground, at metres from the landblock's corner. */
    public static Position at(float x, float y, float heading) {
        return Island.FAR.at(x, y, heading);
    }
}
