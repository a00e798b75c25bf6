package org.ispar.window.land;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.dat.Dats;
import org.ispar.dat.rooms.Room;
import org.ispar.dat.rooms.Rooms;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Landscape;
import org.jspecify.annotations.Nullable;

/**
 * What one landblock has, read by a worker.
 *
 * @param ground null where there is none
 * @param seenFromOutside the low 16 bits of the rooms that show through doors and windows
 */
record LandblockContents(
        @Nullable Ground ground,
        FloatArrayList mesh,
        List<Fixed> outdoors,
        List<Room> rooms,
        Set<Integer> seenFromOutside) {
    /** A model that always stands at a frame of the landblock. */
    record Fixed(DataId model, Frame frame, float scale) {}

    static LandblockContents of(
            Dats dats,
            Landscape landscape,
            GroundTextures textures,
            LandblockId id,
            boolean withDungeon) {
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
        var outdoors = new ArrayList<Fixed>();
        var seen = new HashSet<Integer>();
        if (info != null) {
            info.objects()
                    .forEach(object -> outdoors.add(new Fixed(object.model(), object.frame(), 1)));
            for (var building : info.buildings()) {
                outdoors.add(new Fixed(building.model(), building.frame(), 1));
                building.portals()
                        .forEach(portal -> {
                            seen.add(portal.otherCell());
                            seen.addAll(portal.visibleCells());
                        });
            }
        }
        boolean hasBuildings = info != null && !info.buildings().isEmpty();
        List<Room> rooms =
                info != null && (hasBuildings || withDungeon) ? new Rooms(dats).in(id) : List.of();
        var ground = Dats.unlessDamaged(() -> landscape.ground(id));
        if (ground == null) {
            return new LandblockContents(null, new FloatArrayList(), outdoors, rooms, seen);
        }
        landscape
                .scenery(ground)
                .forEach(object ->
                        outdoors.add(
                                new Fixed(
                                        object.model(),
                                        object.position().frame(),
                                        object.scale())));
        // From the top, so that ground which sinks out of a room sinks on through its cellar.
        var cutouts =
                rooms.stream()
                        .filter(room ->
                                room.cell().isSeenOutside() || seen.contains(room.id().index()))
                        .map(RoomCutout::of)
                        .sorted(Comparator.comparingDouble(RoomCutout::bottom).reversed())
                        .toList();
        return new LandblockContents(
                ground, GroundMesh.of(landscape, ground, textures, cutouts), outdoors, rooms, seen);
    }
}
