package org.ispar.window.panels.map;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapPoint;
import org.ispar.window.panels.view.MapViewport;
import org.jspecify.annotations.Nullable;

/** What the map is of: the land, or some rooms. */
interface MapLayer {
    MapCamera camera();

    /** The latest that was painted. If that doesn't suit the view, another is begun. */
    MapContent.@Nullable Picture picture(MapViewport viewport);

    /** Whether a place is on this map at all. */
    boolean covers(Position place);

    boolean isOnOtherLevel(Position place);

    /** The named places that the server doesn't tell of. */
    List<MapContent.Mark> places();

    /** Sets off for what is shown at a point, or says why not. */
    void travel(MapPoint point, Travel travel);

    /** Goes back to following the player. */
    void centre();

    boolean isCentred();
}
