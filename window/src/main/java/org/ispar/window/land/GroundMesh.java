package org.ispar.window.land;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Landscape;
import org.ispar.dat.terrain.TextureLayers;

/** Makes the triangles of one landblock's ground. */
final class GroundMesh {
    /** A place, a normal, the share of its cell, and twice three layers. */
    static final List<Integer> ATTRIBUTES = List.of(3, 3, 2, 3, 3);

    private static final int LAYERS = 6;
    private static final int CELLS = CellId.PER_SIDE;
    private static final int CELL_METRES = CellId.OUTDOOR_SIZE;

    private final Landscape landscape;
    private final Ground ground;
    private final Vector3[][] normals = new Vector3[CELLS + 1][CELLS + 1];
    private final FloatArrayList vertices = new FloatArrayList();

    private GroundMesh(Landscape landscape, Ground ground) {
        this.landscape = landscape;
        this.ground = ground;
        for (int x = 0; x <= CELLS; x++) {
            for (int y = 0; y <= CELLS; y++) {
                normals[x][y] =
                        new Vector3(
                                        height(x - 1, y) - height(x + 1, y),
                                        height(x, y - 1) - height(x, y + 1),
                                        2 * CELL_METRES)
                                .normalized();
            }
        }
    }

    static FloatArrayList of(
            Landscape landscape, Ground ground, GroundTextures textures, List<RoomCutout> cutouts) {
        var mesh = new GroundMesh(landscape, ground);
        for (int column = 0; column < CELLS; column++) {
            for (int row = 0; row < CELLS; row++) {
                var layers = pack(ground.layers(column, row), textures);
                var polygons =
                        ground.triangles(column, row).stream()
                                .map(half -> List.of(half.a(), half.b(), half.c()))
                                .toList();
                for (var cutout : cutouts) {
                    polygons =
                            polygons.stream()
                                    .flatMap(polygon -> cutout.cut(polygon).stream())
                                    .toList();
                }
                for (var polygon : polygons) {
                    mesh.addFan(polygon, column, row, layers);
                }
            }
        }
        return mesh.vertices;
    }

    private static float[] pack(TextureLayers layers, GroundTextures textures) {
        var packed = FloatArrayList.of(textures.pack(layers.base()));
        layers.overlays().forEach(layer -> packed.add(textures.pack(layer)));
        layers.roads().forEach(layer -> packed.add(textures.pack(layer)));
        return Arrays.copyOf(packed.toFloatArray(), LAYERS);
    }

    private void addFan(List<Vector3> polygon, int column, int row, float[] layers) {
        for (int i = 1; i + 1 < polygon.size(); i++) {
            for (var point : List.of(polygon.getFirst(), polygon.get(i), polygon.get(i + 1))) {
                float east = point.x() / CELL_METRES - column;
                float north = point.y() / CELL_METRES - row;
                var normal =
                        between(
                                between(normals[column][row], normals[column + 1][row], east),
                                between(
                                        normals[column][row + 1],
                                        normals[column + 1][row + 1],
                                        east),
                                north);
                vertices.addElements(
                        vertices.size(),
                        new float[] {
                            point.x(),
                            point.y(),
                            point.z(),
                            normal.x(),
                            normal.y(),
                            normal.z(),
                            east,
                            north
                        });
                vertices.addElements(vertices.size(), layers);
            }
        }
    }

    private static Vector3 between(Vector3 from, Vector3 to, float share) {
        return from.plus(to.minus(from).times(share));
    }

    /** One step beyond an edge it is the neighbour's, so that the light shows no seam. */
    private float height(int x, int y) {
        int column = Math.clamp(x, 0, CELLS);
        int row = Math.clamp(y, 0, CELLS);
        int east = ground.landblock().x() + x - column;
        int north = ground.landblock().y() + y - row;
        boolean isBeyond =
                (x != column || y != row)
                        && Math.min(east, north) >= 0
                        && Math.max(east, north) <= LandblockId.LAST;
        var neighbour =
                isBeyond
                        ? Dats.unlessDamaged(() -> landscape.ground(new LandblockId(east, north)))
                        : null;
        return neighbour == null
                ? ground.vertex(column, row).z()
                : neighbour.vertex(x - CELLS * (x - column), y - CELLS * (y - row)).z();
    }
}
