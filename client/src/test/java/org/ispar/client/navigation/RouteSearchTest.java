package org.ispar.client.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;
import org.ispar.world.collision.Collider;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.Flat;
import org.ispar.world.collision.Obstruction;
import org.ispar.world.collision.Solid;
import org.ispar.world.collision.Walker;
import org.junit.jupiter.api.Test;

/** In the dungeon of 600 rooms, with things in the way that its portals know nothing of. */
class RouteSearchTest {
    private static final CollisionCache GEOMETRY =
            new CollisionCache(Dats.open(TestData.retailShaped("")));
    private static final Traveller RUNNER = new Traveller(Collider.HUMAN.atSpeed(11.6f), 0);
    private static final Position START = place(0x3C5201AB, 130, -190);
    private static final Position END = place(0x3C52011F, 30, -40);

    @Test
    void aRoomThatIsBarredIsGoneRoundByAnotherChainOfRooms() {
        var direct = find(START, END, List.of());
        var midway = walked(START, direct, List.of()).get(150);
        var bar = List.of(Solid.post(midway.movedBy(new Vector3(0, 0, -1)), 5, 5));

        var trail = walked(START, find(START, END, bar), bar);

        assertThat(trail.getLast().distanceTo(END)).isLessThan(0.05f);
        assertThat(trail).hasSizeGreaterThan(walked(START, direct, List.of()).size());
    }

    @Test
    void everyRouteBetweenRandomRoomsCanBeWalkedByTheRealBody() {
        var random = new Random(3);
        var block = GEOMETRY.block(START.cell().landblock());
        var spots =
                Stream.generate(() ->
                                new Vector3(
                                        random.nextFloat(0, 220),
                                        random.nextFloat(-230, 0),
                                        0.005f))
                        .flatMap(point ->
                                block.roomsOver(point).stream()
                                        .filter(room ->
                                                block.holds(room, point, Collider.HUMAN)
                                                        && !block.shutsIn(room))
                                        .map(room ->
                                                new Position(room, point, Quaternion.IDENTITY)))
                        .filter(RouteSearchTest::hasRoomToStand)
                        .limit(40)
                        .toList();

        for (int i = 1; i < spots.size(); i++) {
            var trail =
                    walked(
                            spots.get(i - 1),
                            find(spots.get(i - 1), spots.get(i), List.of()),
                            List.of());

            assertThat(trail.getLast().distanceTo(spots.get(i)))
                    .as("to %s", spots.get(i))
                    .isLessThan(0.2f);
        }
    }

    @Test
    void aHopelessSearchComesInManySlicesAndEnds() {
        var walledIn = List.of(Solid.post(END.movedBy(new Vector3(0, 0, -1)), 4, 5));
        var search =
                new RouteSearch(
                        GEOMETRY, RUNNER, START, Goal.spot(END), walledIn, RouteSearch.HASTY);
        var slices = new int[1];

        assertThatThrownBy(
                        () -> {
                            while (search.advance() == null) {
                                slices[0]++;
                            }
                        })
                .isInstanceOf(NoRoute.class);
        assertThat(slices[0])
                .isBetween(
                        RouteSearch.HASTY / RouteSearch.SLICE,
                        2 * RouteSearch.HASTY / RouteSearch.SLICE);
    }

    private static boolean hasRoomToStand(Position spot) {
        var walker = new Walker(GEOMETRY, Collider.HUMAN, List.of());
        return IntStream.range(0, 8)
                .allMatch(eighth -> {
                    var end =
                            walker.walkStraight(
                                    spot,
                                    Quaternion.ofHeading(45 * eighth).rotate(new Vector3(0, 1, 0)));
                    return end.obstruction() == Obstruction.NONE
                            && Math.abs(end.position().origin().z()) < 0.05f;
                });
    }

    private static Route find(Position from, Position to, List<Solid> obstacles) {
        var search =
                new RouteSearch(
                        GEOMETRY, RUNNER, from, Goal.spot(to), obstacles, RouteSearch.THOROUGH);
        return Stream.generate(search::advance).filter(Objects::nonNull).findFirst().orElseThrow();
    }

    /** A point for each metre. */
    private static List<Position> walked(Position from, Route route, List<Solid> obstacles) {
        var walker = new Walker(GEOMETRY, RUNNER.collider(), obstacles);
        var trail = new ArrayList<>(List.of(from));
        for (var corner : route.corners()) {
            for (var way = Flat.of(trail.getLast().offsetTo(corner));
                    way.length() > 0.01f;
                    way = Flat.of(trail.getLast().offsetTo(corner))) {
                var step =
                        walker.walkStraight(
                                trail.getLast(), way.normalized().times(Math.min(1, way.length())));
                assertThat(step.obstruction())
                        .as("at %s", step.position())
                        .isEqualTo(Obstruction.NONE);
                trail.add(step.position());
            }
        }
        return trail;
    }

    private static Position place(int cell, float x, float y) {
        return new Position(new CellId(cell), new Vector3(x, y, 0.005f), Quaternion.IDENTITY);
    }
}
