package org.ispar.dat.terrain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Models;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.Scene;
import org.ispar.dat.terrain.TerrainRandom.Draw;
import org.jspecify.annotations.Nullable;

/** Places the scenery of one landblock. A Scene or model that is missing or damaged is left out. */
final class Scenery {
    /** A normal that leans less than this has no uphill. */
    private static final float LEVEL = 0.0002f;

    private final Dats dats;
    private final Models models;
    private final Ground ground;
    private final Set<CellId> builtOn = new HashSet<>();

    Scenery(Dats dats, Ground ground) {
        this.dats = dats;
        this.models = new Models(dats);
        this.ground = ground;
        var info = Dats.unlessDamaged(() -> dats.landBlockInfo(ground.landblock()));
        if (info != null) {
            info.buildings().forEach(building -> builtOn.add(cellAt(building.frame().origin())));
        }
    }

    List<SceneryObject> place() {
        var placed = new ArrayList<SceneryObject>();
        for (int column = 0; column < LandBlock.VERTICES_PER_SIDE; column++) {
            for (int row = 0; row < LandBlock.VERTICES_PER_SIDE; row++) {
                var items = itemsAt(column, row);
                for (int index = 0; index < items.size(); index++) {
                    var object =
                            grow(
                                    items.get(index),
                                    index,
                                    ground.dice(column, row),
                                    ground.vertex(column, row));
                    if (object != null) {
                        placed.add(object);
                    }
                }
            }
        }
        return List.copyOf(placed);
    }

    private List<Scene.Item> itemsAt(int column, int row) {
        var region = ground.region();
        var terrain = element(region.terrainTypes(), ground.block().type(column, row));
        var index =
                terrain == null
                        ? null
                        : element(terrain.sceneTypes(), ground.block().scenery(column, row));
        var sceneType = index == null ? null : element(region.sceneTypes(), index);
        if (sceneType == null || sceneType.scenes().isEmpty()) {
            return List.of();
        }
        var id = sceneType.scenes().get(ground.dice(column, row).scene(sceneType.scenes().size()));
        var scene = Dats.unlessDamaged(() -> dats.find(Scene.class, id));
        return scene == null ? List.of() : scene.items();
    }

    private @Nullable SceneryObject grow(
            Scene.Item item, int index, TerrainRandom dice, Vector3 vertex) {
        if (item.weenie() != 0 || dice.draw(Draw.PRESENCE, index) >= item.frequency()) {
            return null;
        }
        var spot = vertex.plus(offset(item, index, dice));
        if (!isInside(spot, 0)
                || ground.isOnRoad(spot.x(), spot.y())
                || builtOn.contains(cellAt(spot))) {
            return null;
        }
        var normal = ground.normalAt(spot.x(), spot.y());
        if (normal.z() < item.minSlope() || normal.z() > item.maxSlope()) {
            return null;
        }
        var origin = new Vector3(spot.x(), spot.y(), ground.heightAt(spot.x(), spot.y()));
        var position =
                new Position(
                        cellAt(origin),
                        origin,
                        rotation(item, dice.draw(Draw.HEADING, index), normal));
        var setup = Dats.unlessDamaged(() -> models.setup(item.model()));
        if (setup == null || !staysInside(setup, position.frame())) {
            return null;
        }
        return new SceneryObject(item.model(), position, scale(item, dice.draw(Draw.SCALE, index)));
    }

    private static Vector3 offset(Scene.Item item, int index, TerrainRandom dice) {
        var base = item.base().origin();
        float x =
                (float)
                        (base.x()
                                + dice.draw(Draw.OFFSET_X, index) * Math.max(0, item.displaceX()));
        float y =
                (float)
                        (base.y()
                                + dice.draw(Draw.OFFSET_Y, index) * Math.max(0, item.displaceY()));
        var offset = new Vector3(x, y, 0);
        for (int turns = dice.quarterTurns(); turns > 0; turns--) {
            offset = new Vector3(-offset.y(), offset.x(), 0);
        }
        return offset;
    }

    static Quaternion rotation(Scene.Item item, double chance, Vector3 normal) {
        if (item.align() != 0) {
            boolean level = Math.hypot(normal.x(), normal.y()) < LEVEL;
            return Quaternion.ofHeading(level ? 0 : normal.times(-1).heading());
        }
        if (item.maxRotation() <= 0) {
            return item.base().rotation();
        }

        // As in retail, what is pitched keeps its pitch at any heading.
        float rise = item.base().rotation().rotate(new Vector3(0, 1, 0)).z();
        return Quaternion.ofHeading((float) (chance * item.maxRotation()))
                .times(
                        Quaternion.about(
                                new Vector3(1, 0, 0), Math.asin(Math.clamp(rise, -1f, 1f))));
    }

    private static float scale(Scene.Item item, double chance) {
        if (item.minScale() <= 0) {
            return item.maxScale();
        }
        return (float) (item.minScale() * Math.pow(item.maxScale() / item.minScale(), chance));
    }

    /** Whether all that things could collide with, before scaling, is inside the landblock. */
    private boolean staysInside(Setup setup, Frame frame) {
        var body = setup.body();
        boolean hasTrees = models.hasPhysicsTrees(setup);
        if (!hasTrees && !body.cylinders().isEmpty()) {
            return body.cylinders().stream()
                    .allMatch(cylinder ->
                            isInside(frame.toOuter(cylinder.origin()), cylinder.radius()));
        }
        boolean solid = hasTrees || !body.spheres().isEmpty();
        return !solid
                || isInside(
                        frame.toOuter(body.sortingSphere().origin()),
                        body.sortingSphere().radius());
    }

    private static boolean isInside(Vector3 point, float margin) {
        return Math.min(point.x(), point.y()) >= margin
                && Math.max(point.x(), point.y()) < LandblockId.SIZE - margin;
    }

    private CellId cellAt(Vector3 point) {
        return ground.landblock().outdoorCellAt(point.x(), point.y());
    }

    private static <T> @Nullable T element(@Nullable List<T> list, int index) {
        return list != null && index >= 0 && index < list.size() ? list.get(index) : null;
    }
}
