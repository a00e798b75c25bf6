package org.ispar.window.panels.view;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.image.Pixels;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/**
 * All that is drawn on a map.
 *
 * @param picture null until the first is painted
 * @param marks in the order in which their labels get room
 * @param route what is left of the character's way
 * @param huntRoute the hunter's route, or the one being recorded
 */
public record MapContent(
        MapViewport viewport,
        @Nullable Picture picture,
        List<Mark> marks,
        List<Stretch> route,
        List<Stretch> huntRoute,
        @Nullable MapPoint destination,
        MapPoint player,
        float heading,
        boolean isPlayerOnOtherLevel) {

    /** A square, with its side in metres. */
    public record Picture(Pixels pixels, MapPoint southWest, double side) {}

    /**
     * A dot with a label.
     *
     * @param object {@link ObjectGuid#NONE} for a place
     */
    public record Mark(
            MapPoint point,
            String label,
            ThemeColour colour,
            ObjectGuid object,
            boolean isOnOtherLevel) {}

    /** A straight part of a route. */
    public record Stretch(MapPoint from, MapPoint to, boolean isOnOtherLevel) {}
}
