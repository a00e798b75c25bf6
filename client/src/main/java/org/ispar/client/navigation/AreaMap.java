package org.ispar.client.navigation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.terrain.Triangle;
import org.ispar.world.collision.BareLand;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.RoomPortal;
import org.ispar.world.collision.SolidLandblock;
import org.jspecify.annotations.Nullable;

/**
 * The areas and their passages, worked out as one search asks for them. It reads only the bare land
 * on the way, and the rooms of the landblocks where the search starts and ends. Points are in the
 * space of the first.
 */
final class AreaMap {
    /**
     * For a window, a hatch or a sliver of a portal: a door that is this many metres further is
     * tried first.
     */
    private static final float AWKWARD = 30;

    /**
     * Steep land with something placed within this many metres may have a bridge, a stair or a
     * cave.
     */
    private static final float PLACED_NEAR = 30;

    /** A point this far beyond a passage is in the next area. */
    private static final float BEYOND = 0.5f;

    private final CollisionCache geometry;
    private final Collider collider;
    private final LandblockId home;
    private final Map<LandblockId, SolidLandblock> withRooms = new HashMap<>();
    private final Map<LandblockId, Optional<BareLand>> lands = new HashMap<>();
    private final Map<Area, List<Passage>> entrancesInto = new HashMap<>();

    AreaMap(CollisionCache geometry, Collider collider, LandblockId home, LandblockId goal) {
        this.geometry = geometry;
        this.collider = collider;
        this.home = home;
        for (var id : Stream.of(home, goal).distinct().toList()) {
            var block = geometry.block(id);
            withRooms.put(id, block);
            block.entrances().forEach(entrance -> addEntrance(id, entrance));
        }
    }

    Vector3 pointOf(Position position) {
        return pointOf(position.cell().landblock(), position.origin());
    }

    /** A building on the way counts as the land that it stands on. Null where there is none. */
    @Nullable Area areaOf(Position position) {
        var cell = position.cell();
        return cell.isIndoors() && withRooms.containsKey(cell.landblock())
                ? Area.room(cell)
                : landAt(pointOf(position));
    }

    List<Passage> passagesInto(Area area) {
        var passages = new ArrayList<>(entrancesInto.getOrDefault(area, List.of()));
        var id = area.cell().landblock();
        if (area.cell().isOutdoors()) {
            landOf(id).ifPresent(land -> addEdges(area, land, passages));
            return passages;
        }
        for (var portal : Objects.requireNonNull(withRooms.get(id)).portalsInto(area.cell())) {
            passages.add(
                    new Passage(
                            Area.room(id.cell(portal.from())),
                            area,
                            pointOf(id, portal.sill()),
                            portal.outward(),
                            tollOf(portal)));
        }
        return passages;
    }

    private void addEdges(Area area, BareLand land, List<Passage> passages) {
        var id = area.cell().landblock();
        var triangle = trianglesOf(land, area.cell()).get(area.half());
        double toll = tollOf(land, triangle);
        var from = triangle.c();
        for (var to : List.of(triangle.a(), triangle.b(), triangle.c())) {
            var middle = pointOf(id, from.plus(to).times(0.5));
            var inward = new Vector3(from.y() - to.y(), to.x() - from.x(), 0).normalized();
            var neighbour = landAt(middle.minus(inward.times(BEYOND)));
            if (neighbour != null) {
                passages.add(new Passage(neighbour, area, middle, inward, toll));
            }
            from = to;
        }
    }

    private void addEntrance(LandblockId id, RoomPortal entrance) {
        var sill = pointOf(id, entrance.sill());
        var room = Area.room(id.cell(entrance.from()));
        var outside = landAt(sill.plus(entrance.outward().times(BEYOND)));
        if (outside != null) {
            float height =
                    entrance.sill().z()
                            - geometry.block(id)
                                    .groundHeight(entrance.sill().x(), entrance.sill().y());
            double toll = tollOf(entrance) + (height > collider.stepDown() ? AWKWARD : 0);
            entrancesInto
                    .computeIfAbsent(outside, _ -> new ArrayList<>())
                    .add(new Passage(room, outside, sill, entrance.outward(), toll));
            entrancesInto
                    .computeIfAbsent(room, _ -> new ArrayList<>())
                    .add(new Passage(outside, room, sill, entrance.outward().times(-1), toll));
        }
    }

    private @Nullable Area landAt(Vector3 point) {
        var place = new Position(home.cell(1), point, Quaternion.IDENTITY).movedBy(Vector3.ZERO);
        var land = landOf(place.cell().landblock()).orElse(null);
        if (land == null) {
            return null;
        }
        var triangle = land.ground().triangleAt(place.origin().x(), place.origin().y());
        return new Area(
                place.cell(), triangle.equals(trianglesOf(land, place.cell()).getFirst()) ? 0 : 1);
    }

    private Optional<BareLand> landOf(LandblockId id) {
        return lands.computeIfAbsent(
                id, _ -> Optional.ofNullable(geometry.bareLand(id)).filter(land -> !land.isSea()));
    }

    private Vector3 pointOf(LandblockId id, Vector3 local) {
        return local.plus(Flat.between(home, id));
    }

    private double tollOf(RoomPortal portal) {
        return portal.isDoorwayFor(collider) ? 0 : AWKWARD;
    }

    private static double tollOf(BareLand land, Triangle triangle) {
        if (BareLand.isWalkable(triangle)) {
            return 0;
        }
        var middle = triangle.a().plus(triangle.b()).plus(triangle.c()).times(1.0 / 3);
        return land.placed().stream()
                        .anyMatch(point -> Flat.length(point.minus(middle)) < PLACED_NEAR)
                ? AWKWARD
                : Passage.LAST_RESORT;
    }

    private static List<Triangle> trianglesOf(BareLand land, CellId cell) {
        int number = cell.index() - 1;
        return land.ground().triangles(number / CellId.PER_SIDE, number % CellId.PER_SIDE);
    }
}
