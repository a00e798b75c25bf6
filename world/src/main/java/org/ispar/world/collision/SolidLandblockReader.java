package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Placement;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Appearance;
import org.ispar.dat.appearance.Models;
import org.ispar.dat.rooms.Room;
import org.ispar.dat.rooms.Rooms;
import org.ispar.dat.terrain.Landscape;
import org.ispar.dat.terrain.SceneryObject;

/**
 * Reads what is solid in a landblock. A record that is missing or damaged is left out, so a lost
 * room can't be entered.
 */
final class SolidLandblockReader {
    private final Dats dats;
    private final Landscape landscape;
    private final Rooms rooms;
    private final Models models;

    SolidLandblockReader(Dats dats) {
        this.dats = dats;
        this.landscape = new Landscape(dats);
        this.rooms = new Rooms(dats);
        this.models = new Models(dats);
    }

    SolidLandblock read(LandblockId id) {
        var outdoors = new ArrayList<Solid>();
        var ground = Dats.unlessDamaged(() -> landscape.ground(id));
        if (ground != null) {
            Objects.requireNonNullElse(
                            Dats.unlessDamaged(() -> landscape.scenery(ground)),
                            List.<SceneryObject>of())
                    .forEach(object ->
                            add(
                                    outdoors,
                                    object.model(),
                                    id,
                                    object.position().frame(),
                                    object.scale()));
        }
        var solidRooms = new HashMap<Integer, SolidRoom>();
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
        if (info != null) {
            info.objects().forEach(object -> add(outdoors, object.model(), id, object.frame(), 1));
            info.buildings()
                    .forEach(building -> add(outdoors, building.model(), id, building.frame(), 1));
            rooms.in(id).forEach(room -> solidRooms.put(room.id().index(), solidRoom(room)));
        }
        return new SolidLandblock(
                id, ground == null ? null : new SolidTerrain(ground), outdoors, solidRooms);
    }

    private SolidRoom solidRoom(Room room) {
        var id = room.id().landblock();
        var frame = room.cell().frame();
        var shape = room.shape();
        var furniture = new ArrayList<Solid>();
        room.cell()
                .objectsOrNone()
                .forEach(object -> add(furniture, object.model(), id, object.frame(), 1));
        var vertices = shape.vertexArray().vertices().toMap();
        var portals = new ArrayList<RoomPortal>();
        for (var portal : room.cell().portals()) {
            var polygon = shape.polygons().find(portal.polygonId());
            var facet = polygon == null ? null : Solid.facet(polygon, vertices, frame::toOuter);
            if (facet != null) {
                portals.add(new RoomPortal(facet, room.id().index(), portal.otherCell()));
            }
        }
        var walls =
                new Solid(
                        id,
                        Solid.facets(shape.physicsPolygons(), shape.vertexArray(), frame::toOuter));
        return new SolidRoom(room, walls, List.copyOf(furniture), List.copyOf(portals));
    }

    private void add(List<Solid> solids, DataId model, LandblockId id, Frame frame, float scale) {
        var setup = Dats.unlessDamaged(() -> models.setup(model));
        if (setup == null) {
            return;
        }
        var parts = new ArrayList<Appearance.Part>();
        for (int i = 0; i < setup.parts().size(); i++) {
            parts.add(
                    new Appearance.Part(
                            models.mesh(setup.parts().get(i)), setup.scaleOf(i), List.of()));
        }
        var solid =
                ObjectShape.placed(new Appearance(setup, parts), Placement.RESTING, scale)
                        .at(new Position(id.cell(1), frame.origin(), frame.rotation()), false);
        if (solid.size() > 0) {
            solids.add(solid);
        }
    }
}
