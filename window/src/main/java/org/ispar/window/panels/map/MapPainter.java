package org.ispar.window.panels.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Landscape;
import org.jspecify.annotations.Nullable;

/**
 * Paints a square of the world from above: ground by its type, shaded by its slope, with roads and
 * buildings. It reads the DAT files, so it blocks.
 */
final class MapPainter {
    private static final int SIDE = 768;
    private static final int SEA = 0xFF1B3350;
    private static final int ROAD = 0xFFB7A27A;
    private static final int ROOF = 0xFF7C3F30;
    private static final double BUILDING_METRES = 4;
    private static final Vector3 SUN = new Vector3(-1, 1, 1.3f).normalized();

    private record Patch(Ground ground, List<Vector3> buildings) {}

    private final Dats dats;
    private final Landscape landscape;
    private final MapArea area;

    /** Those of one row of landblocks, since pixels are painted row by row. */
    private final Map<Integer, Optional<Patch>> patches = new HashMap<>();

    private int row = -1;

    private MapPainter(Dats dats, MapArea area) {
        this.dats = dats;
        this.landscape = new Landscape(dats);
        this.area = area;
    }

    static Pixels paint(Dats dats, MapArea area) {
        var painted =
                Dats.unlessDamaged(
                        () -> Pixels.of(SIDE, SIDE, new MapPainter(dats, area)::colourAt));
        return painted == null ? Pixels.of(1, 1, (_, _) -> SEA) : painted;
    }

    private int colourAt(int across, int down) {
        double east = area.west() + area.side() * (across + 0.5) / SIDE;
        double north = area.south() + area.side() * (SIDE - down - 0.5) / SIDE;
        var patch =
                patchAt(
                        (int) Math.floor(east / LandblockId.SIZE),
                        (int) Math.floor(north / LandblockId.SIZE));
        if (patch == null) {
            return SEA;
        }
        float x = (float) (east % LandblockId.SIZE);
        float y = (float) (north % LandblockId.SIZE);
        if (patch.buildings().stream()
                .anyMatch(at ->
                        Math.max(Math.abs(at.x() - x), Math.abs(at.y() - y)) < BUILDING_METRES)) {
            return ROOF;
        }
        var ground = patch.ground();
        return ground.isOnRoad(x, y)
                ? ROAD
                : blend(
                        ground,
                        x / CellId.OUTDOOR_SIZE,
                        y / CellId.OUTDOOR_SIZE,
                        0.65 + 0.5 * Math.max(0, ground.normalAt(x, y).dot(SUN)));
    }

    /** The colours of the four nearest vertices, mixed by nearness and lit. */
    private static int blend(Ground ground, float x, float y, double light) {
        var types = ground.region().terrainTypes();
        int west = Math.min((int) x, CellId.PER_SIDE - 1);
        int south = Math.min((int) y, CellId.PER_SIDE - 1);
        int colour = 0xFF000000;
        for (int shift = 0; shift <= 16; shift += 8) {
            double channel = 0;
            for (int corner = 0; corner < 4; corner++) {
                int column = west + corner % 2;
                int line = south + corner / 2;
                int type = ground.block().type(column, line);
                int rgb = type < types.size() ? types.get(type).color() : SEA;
                channel +=
                        (rgb >> shift & 0xFF)
                                * (1 - Math.abs(x - column))
                                * (1 - Math.abs(y - line));
            }
            colour |= Math.clamp(Math.round(channel * light), 0, 255) << shift;
        }
        return colour;
    }

    private @Nullable Patch patchAt(int x, int y) {
        if (Math.min(x, y) < 0 || Math.max(x, y) > LandblockId.LAST) {
            return null;
        }
        if (y != row) {
            row = y;
            patches.clear();
        }
        return patches.computeIfAbsent(
                        x,
                        _ ->
                                Optional.ofNullable(
                                        Dats.unlessDamaged(() -> read(new LandblockId(x, y)))))
                .orElse(null);
    }

    private @Nullable Patch read(LandblockId id) {
        var ground = landscape.ground(id);
        if (ground == null) {
            return null;
        }
        var info = area.side() / SIDE < 2 * BUILDING_METRES ? dats.landBlockInfo(id) : null;
        return new Patch(
                ground,
                info == null
                        ? List.of()
                        : info.buildings().stream()
                                .map(building -> building.frame().origin())
                                .toList());
    }
}
