package org.ispar.practice.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.practice.assets.BuiltDats.DATS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.PhysicsNode;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.rooms.Rooms;
import org.ispar.dat.terrain.Landscape;
import org.ispar.practice.assets.catalogue.Door;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.House;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.assets.catalogue.Outpost;
import org.ispar.practice.assets.catalogue.Village;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PracticeMapTest {
    private static final float WALKABLE = 0.6642f;
    private static final Vector3 KNEE = new Vector3(0, 0, 0.4f);
    private static final List<House> HOUSES =
            Stream.concat(Village.HOUSES.stream(), Outpost.HOUSES.stream()).toList();

    private final Landscape landscape = new Landscape(DATS);
    private final Rooms rooms = new Rooms(DATS);

    @ParameterizedTest
    @EnumSource
    void theCataloguesGroundIsTheFilesGroundAndCanAllBeWalked(Island island) {
        var random = new Random(5);
        int side = 2 * island.reach() + 1;
        for (int i = 0; i < 200 * side * side; i++) {
            var landblock =
                    new LandblockId(
                            island.centre().x() - island.reach() + i % side,
                            island.centre().y() - island.reach() + i / side % side);
            float x = random.nextFloat(LandblockId.SIZE);
            float y = random.nextFloat(LandblockId.SIZE);
            var ground = landscape.ground(landblock);

            assertThat(Island.groundHeight(landblock, x, y))
                    .isCloseTo(ground.heightAt(x, y), within(0.001f));
            assertThat(ground.normalAt(x, y).z())
                    .as("slope in %s", landblock)
                    .isGreaterThan(WALKABLE);
        }
    }

    @Test
    void everyNamedIndoorPlaceIsInTheCellThatItNames() {
        var places = new ArrayList<>(List.of(Dungeon.ARRIVAL, Dungeon.EXIT_PORTAL));
        Dungeon.ROOMS.forEach(room -> places.add(room.at(0, 0, 0)));
        Dungeon.DOORS.forEach(door -> places.add(door.position()));
        HOUSES.forEach(
                house -> places.addAll(List.of(house.inside(2, -2), house.door().position())));

        assertThat(places)
                .allSatisfy(place ->
                        assertThat(
                                        rooms.at(
                                                        place.cell().landblock(),
                                                        place.origin().plus(KNEE))
                                                .id())
                                .isEqualTo(place.cell()));
        assertThat(HOUSES)
                .allSatisfy(house ->
                        assertThat(
                                        rooms.at(
                                                house.island().centre(),
                                                house.doorstep().origin().plus(KNEE)))
                                .isNull());
    }

    @Test
    void eachPortalMeetsTheSameOpeningFromTheOtherSideAndIsWideEnough() {
        for (var cell : BuiltDats.all(FileKind.CELL, EnvCell.class)) {
            for (var portal : cell.portals()) {
                var here = opening(cell.id(), portal);
                var there =
                        portal.otherCell() == EnvCell.Portal.OUTDOORS
                                ? buildingsOpening(cell)
                                : wayBack(cell, portal);

                assertThat(here)
                        .allSatisfy(corner ->
                                assertThat(there)
                                        .anyMatch(other -> other.minus(corner).length() < 0.001f));
                assertThat(normal(here).dot(normal(there))).isCloseTo(-1, within(0.001f));
                assertThat(normal(here).dot(cell.frame().origin().minus(here.getFirst())))
                        .as("its own cell is in front")
                        .isPositive();
                assertThat(here.get(1).minus(here.get(0)).length())
                        .isGreaterThan(Door.WIDTH - 0.001f);
                assertThat(here.get(2).minus(here.get(1)).length())
                        .isGreaterThan(Door.HEIGHT - 0.001f);
            }
        }
    }

    @Test
    void everyRoomOfTheDungeonIsReachedFromItsEntranceAndSeesAllOthers() {
        var reached = new ArrayList<>(List.of(Dungeon.ARRIVAL.cell()));
        for (int i = 0; i < reached.size(); i++) {
            var cell = DATS.envCell(reached.get(i));
            cell.portals().stream()
                    .map(portal -> Dungeon.LANDBLOCK.cell(portal.otherCell()))
                    .filter(next -> !reached.contains(next))
                    .forEach(reached::add);
            assertThat(cell.visibleCells()).hasSize(Dungeon.ROOMS.size() - 1);
        }

        assertThat(reached)
                .hasSize(DATS.landBlockInfo(Dungeon.LANDBLOCK).cellCount())
                .contains(Dungeon.VAULT.cell());
    }

    @Test
    void eachHouseIsAloneInOneOutdoorCellWithItsFloorFlushWithTheGround() {
        var taken = new HashSet<CellId>();
        for (var house : HOUSES) {
            var landblock = house.island().centre();
            var building = DATS.landBlockInfo(landblock).buildings().get(house.number());
            var shell = DATS.get(GfxObj.class, building.model());
            var home = landblock.outdoorCellAt(house.x(), house.y());
            var sill = buildingsOpening(DATS.envCell(house.doorway())).getFirst();

            assertThat(taken.add(home)).isTrue();
            assertThat(sill.z())
                    .isEqualTo(landscape.ground(landblock).heightAt(sill.x(), sill.y()));
            assertThat(
                            shell.physics().polygons().entries().stream()
                                    .flatMap(entry ->
                                            corners(shell.vertexArray(), entry.getValue()).stream())
                                    .map(building.frame()::toOuter))
                    .allMatch(
                            corner -> landblock.outdoorCellAt(corner.x(), corner.y()).equals(home));
        }
    }

    @Test
    void eachCollisionTreeIsSolidJustBehindEachPolygonAndEmptyJustBeforeIt() {
        for (var cell : BuiltDats.all(FileKind.CELL, EnvCell.class)) {
            var shape = rooms.find(cell.id()).shape();
            shape.physicsPolygons()
                    .entries()
                    .forEach(entry ->
                            assertBounds(
                                    shape.physicsTree(),
                                    entry.getKey(),
                                    corners(shape.vertexArray(), entry.getValue())));
        }
        var solids =
                BuiltDats.all(FileKind.PORTAL, GfxObj.class).stream()
                        .filter(mesh -> mesh.physics() != null)
                        .toList();
        for (var mesh : solids) {
            mesh.physics()
                    .polygons()
                    .entries()
                    .forEach(entry ->
                            assertBounds(
                                    mesh.physics().tree(),
                                    entry.getKey(),
                                    corners(mesh.vertexArray(), entry.getValue())));
        }
        assertThat(solids).hasSizeGreaterThan(10);
    }

    @Test
    void theSpaceJustBeyondEachPortalIsNotSolid() {
        for (var cell : BuiltDats.all(FileKind.CELL, EnvCell.class)) {
            var shape = rooms.find(cell.id()).shape();
            for (var portal : cell.portals()) {
                var corners =
                        corners(shape.vertexArray(), shape.polygons().find(portal.polygonId()));
                var beyond =
                        corners.get(0)
                                .plus(corners.get(2))
                                .times(0.5f)
                                .minus(normal(corners).times(0.3f));

                assertThat(leafAt(shape.physicsTree(), beyond).solid())
                        .as("%s, %s", cell.id(), portal)
                        .isFalse();
            }
        }
    }

    @Test
    void theRoadsAndCornerFieldsOfTheVillageAreLeftClearForTheServer() {
        var landblock = Island.HOME.centre();
        var ground = landscape.ground(landblock);
        var standing = new ArrayList<Vector3>();
        DATS.landBlockInfo(landblock).objects().stream()
                .filter(object -> isSolid(object.model()))
                .forEach(object -> standing.add(object.frame().origin()));
        landscape.scenery(ground).stream()
                .filter(object -> isSolid(object.model()))
                .forEach(object -> standing.add(object.position().origin()));

        assertThat(standing)
                .filteredOn(at -> ground.isOnRoad(at.x(), at.y()))
                .containsExactly(new Vector3(96, 96, Island.HOME.level()));
        assertThat(standing).noneMatch(at -> isInField(at.x()) && isInField(at.y()));
        assertThat(
                        List.of(
                                Village.START,
                                Village.LIFESTONE,
                                Village.DUNGEON_PORTAL,
                                Village.OUTPOST_PORTAL))
                .map(Position::origin)
                .allSatisfy(
                        place -> assertThat(standing).allMatch(at -> at.minus(place).length() > 3));
    }

    private static boolean isInField(float metres) {
        return Math.abs(metres - 96) >= 26 && Math.abs(metres - 96) <= 70;
    }

    private static boolean isSolid(DataId model) {
        var setup = DATS.get(Setup.class, model);
        return !setup.body().cylinders().isEmpty()
                || (setup.flags() & Setup.HAS_PHYSICS_TREES) != 0;
    }

    private static void assertBounds(PhysicsNode tree, int polygon, List<Vector3> corners) {
        var middle =
                corners.stream().reduce(Vector3::plus).orElseThrow().times(1f / corners.size());
        var step = normal(corners).times(0.01f);
        var behind = leafAt(tree, middle.minus(step));

        assertThat(leafAt(tree, middle.plus(step)).solid()).isFalse();
        assertThat(behind.solid()).isTrue();
        assertThat(behind.polygons()).contains(polygon);
        assertThat(corners)
                .allMatch(corner ->
                        corner.minus(behind.bounds().origin()).length()
                                <= behind.bounds().radius() + 0.001f);
    }

    private static PhysicsNode leafAt(PhysicsNode node, Vector3 point) {
        return node.plane() == null
                ? node
                : leafAt(
                        node.plane().distanceTo(point) >= 0 ? node.positive() : node.negative(),
                        point);
    }

    private List<Vector3> wayBack(EnvCell cell, EnvCell.Portal portal) {
        var other = DATS.envCell(cell.id().landblock().cell(portal.otherCell()));
        var back = other.portals().get(portal.otherPortal());
        assertThat(back.otherCell()).isEqualTo(cell.id().index());
        return opening(other.id(), back);
    }

    private List<Vector3> opening(CellId id, EnvCell.Portal portal) {
        var room = rooms.find(id);
        return corners(room.shape().vertexArray(), room.shape().polygons().find(portal.polygonId()))
                .stream()
                .map(room.cell().frame()::toOuter)
                .toList();
    }

    private static List<Vector3> buildingsOpening(EnvCell doorway) {
        var building =
                DATS.landBlockInfo(doorway.id().landblock()).buildings().stream()
                        .filter(each ->
                                each.portals().getFirst().otherCell() == doorway.id().index())
                        .findFirst()
                        .orElseThrow();
        assertThat(doorway.portals().get(building.portals().getFirst().otherPortal()).otherCell())
                .isEqualTo(EnvCell.Portal.OUTDOORS);
        var shell = DATS.get(GfxObj.class, building.model());
        int polygon = shell.drawing().tree().openings().portals().getFirst().polygonId();
        return corners(shell.vertexArray(), shell.drawing().polygons().find(polygon)).stream()
                .map(building.frame()::toOuter)
                .toList();
    }

    private static List<Vector3> corners(VertexArray vertices, Polygon polygon) {
        return polygon.vertexIds().stream()
                .map(id -> vertices.vertices().find(id).origin())
                .toList();
    }

    private static Vector3 normal(List<Vector3> corners) {
        return corners.get(1)
                .minus(corners.get(0))
                .cross(corners.get(2).minus(corners.get(0)))
                .normalized();
    }
}
