package org.ispar.window.land;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.Dats;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.rooms.Rooms;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Landscape;
import org.ispar.window.animation.AnimationContext;
import org.jspecify.annotations.Nullable;

/**
 * The open air of one landblock, read by a worker.
 *
 * @param ground null where there is none
 */
record LandblockContents(
        @Nullable Ground ground, FloatArrayList mesh, List<Prop> props, boolean hasBuildings) {
    static LandblockContents read(
            AnimationContext context,
            Landscape landscape,
            GroundTextures textures,
            LandblockId id) {
        var dats = context.dats();
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
        var buildings = info == null ? List.<LandBlockInfo.Building>of() : info.buildings();
        var props = new ArrayList<Prop>();
        if (info != null) {
            info.objects()
                    .forEach(object ->
                            props.add(Prop.of(context, object.model(), object.frame(), 1, false)));
        }
        buildings.forEach(building ->
                props.add(Prop.of(context, building.model(), building.frame(), 1, false)));
        var ground = Dats.unlessDamaged(() -> landscape.ground(id));
        if (ground == null) {
            return new LandblockContents(null, new FloatArrayList(), props, !buildings.isEmpty());
        }
        for (var object : landscape.scenery(ground)) {
            props.add(
                    Prop.of(
                            context,
                            object.model(),
                            object.position().frame(),
                            object.scale(),
                            false));
        }
        var mesh =
                GroundMesh.of(landscape, ground, textures, cutouts(new Rooms(dats), id, buildings));
        return new LandblockContents(ground, mesh, props, !buildings.isEmpty());
    }

    /** From the top, so that ground which sinks out of a room sinks on through its cellar. */
    private static List<RoomCutout> cutouts(
            Rooms rooms, LandblockId id, List<LandBlockInfo.Building> buildings) {
        return buildings.stream()
                .flatMap(building -> building.portals().stream())
                .flatMap(portal ->
                        Stream.concat(
                                Stream.of(portal.otherCell()), portal.visibleCells().stream()))
                .distinct()
                .map(number -> Dats.unlessDamaged(() -> rooms.find(id.cell(number))))
                .filter(Objects::nonNull)
                .map(RoomCutout::of)
                .sorted(Comparator.comparingDouble(RoomCutout::bottom).reversed())
                .toList();
    }
}
