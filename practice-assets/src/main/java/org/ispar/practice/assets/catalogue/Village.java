package org.ispar.practice.assets.catalogue;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.practice.assets.catalogue.House.Style;

/**
 * The village in landblock 0xA9B4. Roads 10 m wide cross at a well at (96, 96). The DATs put
 * nothing else on the roads, nor in the four corner fields, where both x and y are from 26 to 70 or
 * from 122 to 166.
 */
public final class Village {
    public static final House INN = house("Inn", 0, Style.INN, 83, 110, 180);
    public static final House SHOP = house("Shop", 1, Style.SHOP, 109, 109, 180);
    public static final House SMITHY = house("Smithy", 2, Style.SHOP, 109, 82, 270);
    public static final House COTTAGE = house("Cottage", 3, Style.COTTAGE, 83, 81, 90);

    public static final List<House> HOUSES =
            List.of(
                    INN,
                    SHOP,
                    SMITHY,
                    COTTAGE,
                    house("East Cottage", 4, Style.COTTAGE, 130, 108, 180),
                    house("West Cottage", 5, Style.COTTAGE, 62, 108, 180),
                    house("North Cottage", 6, Style.COTTAGE, 108, 130, 270),
                    house("Farmhouse", 7, Style.SHOP, 61, 84, 0),
                    house("South Cottage", 8, Style.COTTAGE, 108, 61, 270));

    /** Where a new character stands, looking up the road at the well. */
    public static final Position START = at(96, 80, 0);

    public static final Position LIFESTONE = at(89, 90, 0);
    public static final Position DUNGEON_PORTAL = at(88, 125, 90);
    public static final Position OUTPOST_PORTAL = at(125, 88, 0);

    private Village() {}

    /** On the ground, at metres from the landblock's corner. */
    public static Position at(float x, float y, float heading) {
        return Island.HOME.at(x, y, heading);
    }

    private static House house(
            String name, int number, Style style, float x, float y, float heading) {
        return new House(name, Island.HOME, number, style, x, y, heading);
    }
}
