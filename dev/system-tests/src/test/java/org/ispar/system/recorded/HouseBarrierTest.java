package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.navigation.Goal;
import org.ispar.client.navigation.NoRoute;
import org.ispar.client.navigation.Route;
import org.ispar.client.navigation.RouteSearch;
import org.ispar.client.navigation.Traveller;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;
import org.ispar.world.collision.BarredGround;
import org.ispar.world.collision.BodyState;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.CollisionSource;
import org.ispar.world.collision.Obstruction;
import org.ispar.world.collision.SolidLandblock;
import org.ispar.world.collision.Walker;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A barred estate of three cells by three, from 48 m to 120 m each way, with a neighbour that lets
 * everyone in.
 */
class HouseBarrierTest {
    private static final ObjectGuid ESTATE = new ObjectGuid(0x7A9B4001);
    private static final ObjectGuid NEIGHBOUR = new ObjectGuid(0x7A9B4002);
    private static final Vector3 NORTH = new Vector3(0, 1, 0);

    private static CollisionCache geometry;
    private static Walker stranger;

    @BeforeAll
    static void writeTheLand(@TempDir Path folder) throws IOException {
        var plots = new HashMap<CellId, ObjectGuid>();
        for (int i = 0; i < 9; i++) {
            plots.put(at(60 + i / 3 * 24, 60 + i % 3 * 24).cell(), ESTATE);
        }
        plots.put(at(36, 60).cell(), NEIGHBOUR);
        geometry = new CollisionCache(Dats.open(FlatLand.write(folder, plots)));
        stranger =
                new Walker(new BarredGround(geometry, ESTATE::equals), Collider.HUMAN, List.of());
    }

    @Test
    void aWalkerStopsWhereItsBodyTouchesTheBarrier() {
        assertThat(walk(at(84, 40), NORTH.times(20)).y()).isBetween(47.4f, 47.53f);
        assertThat(walk(at(84, 130), NORTH.times(-20)).y()).isBetween(120.47f, 120.6f);
        assertThat(walk(at(130, 84), new Vector3(-20, 0, 0)).x()).isBetween(120.47f, 120.6f);
    }

    @Test
    void aWalkerSlidesAlongItPastTheJointsOfItsCells() {
        var end = walk(at(60, 46), new Vector3(45, 15, 0));

        assertThat(end.x()).isGreaterThan(100);
        assertThat(end.y()).isLessThan(47.53f);
    }

    @Test
    void noJumpClearsIt() {
        var body = BodyState.flying(at(84, 44), new Vector3(0, 10, 15));
        while (body.isAirborne()) {
            body = stranger.fly(body.position(), body.flight(), 1f / 32);
        }

        assertThat(body.position().origin().y()).isBetween(47f, 47.53f);
    }

    @Test
    void aHouseThatAdmitsTheWalkerHasNoBarrier() {
        assertThat(walk(at(36, 40), NORTH.times(20)).y()).isGreaterThan(59.9f);
    }

    @Test
    void whoeverIsBehindItCanWalkOut() {
        assertThat(walk(at(84, 84), NORTH.times(-50)).y()).isLessThan(34.1f);
    }

    @Test
    void aRouteLeadsRoundIt() {
        var position = at(84, 40);

        for (var corner : route(position, Goal.spot(at(84, 130))).corners()) {
            var stretch = stranger.walkStraight(position, position.offsetTo(corner));
            assertThat(stretch.obstruction()).isEqualTo(Obstruction.NONE);
            position = stretch.position();
        }

        assertThat(position.distanceTo(at(84, 130))).isLessThan(0.2f);
    }

    @Test
    void aPlaceBehindItIsRefusedWithTheReason() {
        assertThatThrownBy(() -> route(at(84, 40), Goal.spot(at(84, 84))))
                .isInstanceOf(NoRoute.class)
                .hasMessage("it is behind the barrier of a house that you may not enter");
    }

    @Test
    void aSaleMarkerJustBehindItIsReachedFromOutside() {
        assertThat(route(at(84, 40), Goal.object(at(84, 48.5f), 3, null)))
                .isEqualTo(Route.STRAIGHT);
    }

    @Test
    void aBarredRoomIsShutAtItsDoorways() {
        var dungeon = new CollisionCache(Dats.open(TestData.retailShaped("")));
        var start =
                new Position(
                        new CellId(0x3C5201AB),
                        new Vector3(130, -190, 0.005f),
                        Quaternion.IDENTITY);
        var allButTheFirst =
                new CollisionSource() {
                    @Override
                    public SolidLandblock block(LandblockId id) {
                        return dungeon.block(id);
                    }

                    @Override
                    public boolean bars(CellId cell) {
                        return !cell.equals(start.cell());
                    }
                };

        assertThat(cellsReached(dungeon, start)).hasSizeGreaterThan(1);
        assertThat(cellsReached(allButTheFirst, start)).containsExactly(start.cell());
    }

    private static Set<CellId> cellsReached(CollisionSource ground, Position start) {
        var walker = new Walker(ground, Collider.HUMAN, List.of());
        return IntStream.range(0, 24)
                .mapToObj(i -> Quaternion.ofHeading(15 * i).rotate(NORTH).times(12))
                .map(way -> walker.walk(BodyState.standing(start), way).position().cell())
                .collect(Collectors.toSet());
    }

    private static Route route(Position from, Goal goal) {
        var search =
                new RouteSearch(
                        geometry,
                        new Traveller(Collider.HUMAN, 0, ESTATE::equals),
                        from,
                        goal,
                        List.of(),
                        RouteSearch.THOROUGH);
        return Stream.generate(search::advance).filter(Objects::nonNull).findFirst().orElseThrow();
    }

    private static Vector3 walk(Position from, Vector3 way) {
        return stranger.walk(BodyState.standing(from), way).position().origin();
    }

    private static Position at(float x, float y) {
        return new Position(
                FlatLand.HOME.outdoorCellAt(x, y), new Vector3(x, y, 94.005f), Quaternion.IDENTITY);
    }
}
