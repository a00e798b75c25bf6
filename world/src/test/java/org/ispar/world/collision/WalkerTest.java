package org.ispar.world.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.world.collision.BodyState.standing;
import static org.ispar.world.collision.TestGround.EAST;
import static org.ispar.world.collision.TestGround.GEOMETRY;
import static org.ispar.world.collision.TestGround.HOME;
import static org.ispar.world.collision.TestGround.START;
import static org.ispar.world.collision.TestGround.among;
import static org.ispar.world.collision.TestGround.block;
import static org.ispar.world.collision.TestGround.fromStart;
import static org.ispar.world.collision.TestGround.land;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.rooms.Rooms;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private static final float RADIUS = Collider.HUMAN.radius();

    @Test
    void aLowStepIsClimbedAndAHighOneIsAWall() {
        var low =
                fromStart(
                        among(block(2, 6, 0, 0.55f))
                                .walk(standing(START), EAST.times(4))
                                .position());
        var high =
                fromStart(
                        among(block(2, 6, 0, 0.95f))
                                .walk(standing(START), EAST.times(4))
                                .position());

        assertThat(low.x()).isCloseTo(4, within(0.01f));
        assertThat(low.z()).isCloseTo(0.55f, within(0.01f));
        assertThat(high.x()).isBetween(2 - RADIUS - 0.11f, 2 - RADIUS + 0.01f);
        assertThat(high.z()).isCloseTo(0, within(0.01f));
    }

    @Test
    void stairsAreClimbedAndDescended() {
        var walker =
                among(
                        block(1, 6, 0, 0.4f),
                        block(1.3f, 6, 0, 0.8f),
                        block(1.6f, 6, 0, 1.2f),
                        block(1.9f, 6, 0, 1.6f),
                        block(2.2f, 6, 0, 2));

        var top = walker.walk(standing(START), EAST.times(4)).position();

        assertThat(fromStart(top).z()).isCloseTo(2, within(0.01f));
        assertThat(walker.walk(standing(top), EAST.times(-4)).position().distanceTo(START))
                .isLessThan(0.02f);
    }

    @Test
    void aRampIsWalkedUnlessItIsTooSteep() {
        assertThat(
                        fromStart(
                                        among(TestGround.ramp(1, 5, 4))
                                                .walk(standing(START), EAST.times(4))
                                                .position())
                                .z())
                .as("0.8 m on the level, and then half of the rest at 45 degrees")
                .isBetween(1.55f, 1.7f);
        assertThat(
                        fromStart(
                                        among(TestGround.ramp(1, 5, 5))
                                                .walk(standing(START), EAST.times(4))
                                                .position())
                                .z())
                .isCloseTo(0, within(0.01f));
    }

    @Test
    void aLowBeamStopsTheHead() {
        assertThat(
                        fromStart(
                                        among(block(2, 3, 1.6f, 2))
                                                .walk(standing(START), EAST.times(4))
                                                .position())
                                .x())
                .isLessThan(2);
        assertThat(
                        fromStart(
                                        among(block(2, 3, 1.9f, 2))
                                                .walk(standing(START), EAST.times(4))
                                                .position())
                                .x())
                .isCloseTo(4, within(0.01f));
    }

    @Test
    void aWalkerKeepsToTheEdgeOfADeepDropAndSlidesAlongItAtHalfPace() {
        var end =
                among(block(-1, 2, 0, 3))
                        .walk(
                                standing(START.movedBy(new Vector3(0, -1.5f, 3))),
                                new Vector3(4, 2, 0));

        assertThat(end.isAirborne()).isFalse();
        assertThat(fromStart(end.position()).x()).isBetween(2f, 2 + RADIUS / 2 + 0.01f);
        assertThat(fromStart(end.position()).y())
                .as("1.12 m to the brink, and half of the other 0.88")
                .isCloseTo(0.06f, within(0.05f));
        assertThat(fromStart(end.position()).z()).isCloseTo(3, within(0.01f));
    }

    @Test
    void aShallowDropIsSteppedDown() {
        var end =
                among(block(-1, 2, 0, 0.7f))
                        .walk(standing(START.movedBy(new Vector3(0, 0, 0.7f))), EAST.times(4))
                        .position();

        assertThat(end.distanceTo(START.movedBy(EAST.times(4)))).isLessThan(0.02f);
    }

    @Test
    void aPostIsSlidRound() {
        var walker = among(Solid.post(START.movedBy(new Vector3(2, 0.2f, 0)), 0.4f, 3));

        assertThat(fromStart(walker.walk(standing(START), EAST.times(6)).position()).x())
                .isGreaterThan(4);
        assertThat(walker.walkStraight(START, EAST.times(6)).obstruction())
                .isEqualTo(Obstruction.SOLID);
    }

    @Test
    void whatStandsInsideSomethingCanLeaveIt() {
        var walker = among(Solid.post(START.movedBy(EAST.times(-0.1f)), 0.5f, 2));

        assertThat(fromStart(walker.walk(standing(START), EAST.times(2)).position()).x())
                .isCloseTo(2, within(0.01f));
    }

    @Test
    void whatWasPutTooNearAWallGoesOnAlongItsNextPiece() {
        var walker = among(block(-2, 2, 0, 3), block(2, 6, 0, 3));
        var tooNear = START.movedBy(new Vector3(0, -2.46f, 0));

        assertThat(fromStart(walker.walk(standing(tooNear), EAST.times(4)).position()).x())
                .isCloseTo(4, within(0.01f));
    }

    @Test
    void aJumpFollowsItsArcAndLandsOnWhatIsThere() {
        var leap = new Vector3(3, 0, 4.9f);

        assertThat(fromStart(land(among(), START, leap)).x()).isCloseTo(3, within(0.12f));
        assertThat(fromStart(land(among(block(1.7f, 6, 0, 1)), START, leap)).z())
                .isCloseTo(1, within(0.01f));
        var walled = fromStart(land(among(block(1.7f, 6, 0, 4)), START, leap));
        assertThat(walled.x()).isLessThan(1.7f - RADIUS + 0.01f);
        assertThat(walled.z()).isCloseTo(0, within(0.01f));
    }

    @Test
    void aBodyWithNothingUnderItFalls() {
        var aloft = START.movedBy(new Vector3(0, 0, 30));

        assertThat(among().isSupported(aloft)).isFalse();
        assertThat(among().walk(standing(aloft), EAST).isAirborne()).isTrue();
        assertThat(land(among(), aloft, Vector3.ZERO).distanceTo(START)).isLessThan(0.01f);
    }

    @Test
    void theFeetFollowAcesGroundAndKeepOffItsSteepSlopes() {
        int steep = 0;
        for (var row : TestData.rows(TestData.dat("terrain.tsv"))) {
            var landblock = CellId.parse(row.get("cell")).landblock();
            var spot =
                    TestGround.onTheLand(
                            landblock,
                            Float.parseFloat(row.get("x")),
                            Float.parseFloat(row.get("y")));
            if (!row.get("nz").equals("-") && Float.parseFloat(row.get("nz")) < 0.66f) {
                steep++;
                var from = spot.movedBy(new Vector3(0.01f, 0, 0));
                assertThat(among().walkStraight(from, from.offsetTo(spot)).obstruction())
                        .as("onto %s", row)
                        .isNotEqualTo(Obstruction.NONE);
            } else {
                // Feet sink into water, by 0.9 m at most.
                assertThat(spot.origin().z() - Float.parseFloat(row.get("height")))
                        .as("at %s", row)
                        .isBetween(-0.9f, 0.01f);
            }
        }
        assertThat(steep).isGreaterThan(50);
    }

    @Test
    void aJumpOntoCliffsAlwaysComesToRest() {
        var random = new Random(7);
        for (int i = 0; i < 60; i++) {
            var from =
                    TestGround.onTheLand(
                            new LandblockId(0xFE, 0xFE),
                            random.nextFloat(40, 150),
                            random.nextFloat(40, 150));

            var end =
                    land(
                            among(),
                            from,
                            new Vector3(random.nextFloat(-8, 8), random.nextFloat(-8, 8), 5));

            assertThat(end.origin().z())
                    .isCloseTo(
                            TestGround.onTheLand(
                                            end.cell().landblock(),
                                            end.origin().x(),
                                            end.origin().y())
                                    .origin()
                                    .z(),
                            within(0.2f));
        }
    }

    @Test
    void aLandblocksEdgeIsCrossedWithTheNextOnesCell() {
        var end =
                among().walk(standing(TestGround.onTheLand(HOME, 190, 96.5f)), EAST.times(4))
                        .position();

        assertThat(end.cell()).isEqualTo(new CellId(0xAAB40005));
        assertThat(end.distanceTo(TestGround.onTheLand(end.cell().landblock(), 2, 96.5f)))
                .isLessThan(0.01f);
    }

    @Test
    void landThatTheDatsLackIsNotEntered() {
        var landblock = new LandblockId(0xAA, 0xB4);

        var step =
                among().walk(standing(TestGround.onTheLand(landblock, 190, 96.5f)), EAST.times(4));

        assertThat(step.obstruction()).isEqualTo(Obstruction.LAND);
        assertThat(step.position().cell().landblock()).isEqualTo(landblock);
    }

    @Test
    void howeverItRunsAndJumpsItStaysInTheDungeonsRoomsAndNamesTheRightOne() {
        var rooms = new Rooms(Dats.open(TestData.dat("")));
        var random = new Random(11);
        var walker = among();
        var position =
                new Position(
                        new CellId(0x01D90102), new Vector3(20, -20, 0.005f), Quaternion.IDENTITY);
        var cells = new HashSet<CellId>();
        for (int i = 0; i < 1500; i++) {
            var way =
                    Quaternion.ofHeading(random.nextInt(8) * 45 + random.nextFloat(-5, 5))
                            .rotate(new Vector3(0, random.nextFloat(1, 18), 0));
            position =
                    i % 4 == 0
                            ? land(walker, position, way.plus(new Vector3(0, 0, 9)))
                            : walker.walk(standing(position), way).position();
            cells.add(position.cell());

            assertThat(
                            rooms.find(position.cell())
                                    .holds(Collider.HUMAN.lowCentre(position.origin())))
                    .as("%s", position)
                    .isTrue();
            assertThat(walker.isSupported(position)).as("%s", position).isTrue();
        }
        assertThat(cells).hasSize(5);
    }

    @Test
    void aProbeStopsAtWallsAndTheGroundAndPassesDoorways() {
        var probe = new Probe(GEOMETRY, 0.25f, List.of());
        var inDungeon =
                new Position(
                        new CellId(0x01D90100), new Vector3(20, -40, 1.5f), Quaternion.IDENTITY);

        assertThat(probe.cast(inDungeon, EAST.times(20)).origin().x())
                .isCloseTo(24.75f, within(0.01f));
        assertThat(probe.cast(inDungeon, new Vector3(0, 20, 0)).cell())
                .isEqualTo(new CellId(0x01D90102));
        assertThat(
                        fromStart(
                                        probe.cast(
                                                START.movedBy(new Vector3(0, 0, 2)),
                                                new Vector3(4, 0, -4)))
                                .z())
                .isCloseTo(0.25f, within(0.02f));
    }
}
