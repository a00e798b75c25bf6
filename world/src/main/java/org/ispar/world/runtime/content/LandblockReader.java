package org.ispar.world.runtime.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.Dats;
import org.ispar.dat.rooms.Rooms;
import org.ispar.dat.terrain.Landscape;
import org.ispar.world.motion.LoadedGround;

/** Reads a landblock's ground and its dungeon's lines of sight. One with no record is blank. */
final class LandblockReader {

    private final Dats dats;
    private final Landscape landscape;
    private final Rooms rooms;
    private final ContentWarnings warnings;

    LandblockReader(Dats dats, ContentWarnings warnings) {
        this.dats = dats;
        this.landscape = new Landscape(dats);
        this.rooms = new Rooms(dats);
        this.warnings = warnings;
    }

    Landblock read(LandblockId id) {
        var terrain = warnings.allow(() -> landscape.ground(id));
        LoadedGround ground =
                terrain == null
                        ? LoadedGround.UNKNOWN
                        : position ->
                                terrain.heightAt(position.origin().x(), position.origin().y());
        return new Landblock(id, ground, dungeonViews(id));
    }

    private Map<CellId, Set<CellId>> dungeonViews(LandblockId id) {
        var views = new HashMap<CellId, Set<CellId>>();
        for (var cell :
                Objects.requireNonNullElse(
                        warnings.allow(() -> rooms.ids(id)), List.<CellId>of())) {
            var room = warnings.allow(() -> dats.envCell(cell));
            if (room != null && !room.isSeenOutside()) {
                views.put(
                        cell,
                        Stream.concat(Stream.of(cell), room.visibleCells().stream().map(id::cell))
                                .collect(Collectors.toUnmodifiableSet()));
            }
        }
        return Map.copyOf(views);
    }
}
