package org.ispar.world.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Placement;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Appearance;
import org.ispar.dat.appearance.Models;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.rooms.Room;
import org.ispar.dat.rooms.Rooms;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Landscape;
import org.ispar.dat.terrain.SceneryObject;
import org.jspecify.annotations.Nullable;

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

    /** Each is read when it is asked for. */
    Iterator<Room> roomsOf(LandblockId id) {
        return Dats.unlessDamaged(() -> dats.landBlockInfo(id)) == null
                ? Collections.emptyIterator()
                : rooms.oneByOne(id);
    }

    /** Reads all that is not a room, and joins it to those. */
    SolidLandblock landblock(LandblockId id, Map<Integer, SolidRoom> solidRooms) {
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
        var reach = new StaticReach(solidRooms);
        var ground = ground(id);
        if (ground != null) {
            for (var object :
                    Objects.requireNonNullElse(
                            Dats.unlessDamaged(() -> landscape.scenery(ground)),
                            List.<SceneryObject>of())) {
                solid(object.model(), id, object.position().frame(), object.scale())
                        .ifPresent(reach::addOutdoors);
            }
        }
        if (info != null) {
            info.objects()
                    .forEach(object ->
                            solid(object.model(), id, object.frame(), 1)
                                    .ifPresent(reach::addOutdoors));
            info.buildings()
                    .forEach(building ->
                            solid(building.model(), id, building.frame(), 1)
                                    .ifPresent(reach::addBuilding));
        }
        return new SolidLandblock(
                id, ground == null ? null : new SolidTerrain(ground), reach, plots(id, info));
    }

    private static Map<CellId, ObjectGuid> plots(LandblockId id, @Nullable LandBlockInfo info) {
        var plots = new HashMap<CellId, ObjectGuid>();
        if (info != null && info.restrictions() != null) {
            info.restrictions()
                    .toMap()
                    .forEach((cell, house) -> plots.put(id.cell(cell.index()), house));
        }
        plots.keySet().removeIf(cell -> !cell.isOutdoors());
        return plots;
    }

    /**
     * The bare land, which is far quicker to read than all that stands on it; null if there is
     * none.
     */
    @Nullable BareLand bareLand(LandblockId id) {
        var ground = ground(id);
        if (ground == null) {
            return null;
        }
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
        var placed =
                info == null
                        ? List.<Vector3>of()
                        : Stream.concat(
                                        info.objects().stream()
                                                .map(object -> object.frame().origin()),
                                        info.buildings().stream()
                                                .map(building -> building.frame().origin()))
                                .toList();
        return new BareLand(ground, new SolidTerrain(ground).isSea(), placed);
    }

    private @Nullable Ground ground(LandblockId id) {
        return Dats.unlessDamaged(() -> landscape.ground(id));
    }

    SolidRoom solidRoom(Room room) {
        var id = room.id().landblock();
        var frame = room.cell().frame();
        var shape = room.shape();
        var vertices = shape.vertexArray().vertices().toMap();
        var corners =
                vertices.values().stream().map(vertex -> frame.toOuter(vertex.origin())).toList();
        // A room is convex, so the mean of its corners is inside it.
        var inside =
                corners.stream().reduce(Vector3.ZERO, Vector3::plus).times(1.0 / corners.size());
        var portals = new ArrayList<RoomPortal>();
        for (var portal : room.cell().portals()) {
            var polygon = shape.polygons().find(portal.polygonId());
            var facet = polygon == null ? null : Solid.facet(polygon, vertices, frame::toOuter);
            if (facet != null) {
                portals.add(new RoomPortal(facet, room.id().index(), portal.otherCell(), inside));
            }
        }
        var walls =
                new Solid(
                        id,
                        Solid.facets(
                                shape.physicsPolygons(),
                                shape.physicsTree(),
                                shape.vertexArray(),
                                frame::toOuter));
        var statics =
                room.cell().objectsOrNone().stream()
                        .flatMap(object -> solid(object.model(), id, object.frame(), 1).stream())
                        .toList();
        return new SolidRoom(
                room,
                corners.isEmpty() ? Box.at(frame.origin()) : Box.around(corners),
                walls,
                statics,
                List.copyOf(portals));
    }

    private Optional<Solid> solid(DataId model, LandblockId id, Frame frame, float scale) {
        var setup = Dats.unlessDamaged(() -> models.setup(model));
        if (setup == null) {
            return Optional.empty();
        }
        var parts = new ArrayList<Appearance.Part>();
        for (int i = 0; i < setup.parts().size(); i++) {
            parts.add(
                    new Appearance.Part(
                            closeUp(setup.parts().get(i)), setup.scaleOf(i), List.of()));
        }
        var place = new Position(id.cell(1), frame.origin(), frame.rotation());
        return Optional.of(
                        ObjectShape.placed(new Appearance(setup, parts), Placement.RESTING, scale)
                                .at(place, false))
                .filter(solid -> solid.size() > 0);
    }

    /**
     * The game collides with the nearest level of detail, which need not be the mesh that lists the
     * levels.
     */
    private @Nullable GfxObj closeUp(DataId id) {
        var mesh = models.mesh(id);
        return mesh == null ? null : models.closeUp(mesh);
    }
}
