package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.at;
import static org.ispar.world.runtime.TestThing.thing;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.movement.MoveFlags;
import org.ispar.world.motion.Gesture;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.Test;

class RemoteMotionTest {
    private static final ObjectGuid ARROW = SWORD;

    private final TestEntities stage =
            TestEntities.village().with(thing(RAT).at(at(50, 50)).doing(TestMoves.STAND).create());

    @Test
    void interpretedMovementGoesAtTheGamesSpeedsWhileTheAcceptedPositionStays() {
        stage.receive(thing(RAT).told(1, TestMoves.keep(MotionCommand.RUN_FORWARD, 2)));
        stage.pass(1);
        assertAt(RAT, 50, 58, 0);

        stage.receive(thing(RAT).told(2, TestMoves.keep(MotionCommand.WALK_FORWARD, -0.5f)));
        stage.pass(1);
        assertAt(RAT, 50, 56.44f, 0);

        stage.receive(
                thing(RAT)
                        .told(
                                3,
                                TestMoves.of(
                                        TestMoves.keys()
                                                .sidestep(MotionCommand.SIDESTEP_RIGHT)
                                                .sidestepSpeed(2f))));
        stage.pass(1);
        stage.receive(thing(RAT).told(4, TestMoves.STAND));
        stage.pass(60);
        assertAt(RAT, 52.5f, 56.44f, 0);
        assertThat(stage.entity(RAT).lastPosition()).contains(at(50, 50));
    }

    @Test
    void runningWhileTurningRightGoesRoundACircleClockwise() {
        stage.receive(
                thing(RAT)
                        .told(
                                1,
                                TestMoves.of(
                                        TestMoves.keys()
                                                .forward(MotionCommand.RUN_FORWARD)
                                                .turn(MotionCommand.TURN_RIGHT))));

        stage.pass(Math.PI / 2 / 1.5);

        assertAt(RAT, 50 + 4 / 1.5f, 50 + 4 / 1.5f, 0);
        assertThat(stage.estimate(RAT).heading()).isCloseTo(90, within(0.1f));
    }

    @Test
    void aRunnerThatFallsSilentStopsAfterTenSeconds() {
        stage.receive(thing(RAT).told(1, TestMoves.RUN));

        stage.pass(100);

        assertAt(RAT, 50, 90, 0);
    }

    @Test
    void aMoveToTurnsWalksStopsShortAndTakesItsFinalHeading() {
        stage.receive(
                thing(RAT)
                        .told(
                                1,
                                TestMoves.goTo(
                                        at(60, 50),
                                        TestMoves.USUAL.with(MoveFlags.USE_FINAL_HEADING))));
        stage.pass(Math.PI / 2 / 1.5 + 1);
        assertAt(RAT, 53.12f, 50, 0);
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.WALK_FORWARD);

        stage.pass(20);
        assertAt(RAT, 59.4f, 50, 0);
        assertThat(stage.estimate(RAT).heading()).isCloseTo(270, within(0.1f));
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.READY);
    }

    @Test
    void aFarGoalIsRunToAndTheOutcomeDoesNotDependOnHowTimeIsStepped() {
        var stepped =
                TestEntities.village()
                        .with(thing(RAT).at(at(50, 50)).doing(TestMoves.STAND).create());
        var order = thing(RAT).told(1, TestMoves.goTo(at(50, 250), TestMoves.USUAL));
        stage.receive(order);
        stepped.receive(order);
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.RUN_FORWARD);

        stage.pass(60);
        for (int i = 0; i < 240; i++) {
            stepped.pass(0.25);
        }

        assertAt(RAT, 50, 249.4f, 0);
        assertThat(stepped.estimate(RAT)).isEqualTo(stage.estimate(RAT));
        assertThat(stepped.entity(RAT).motion()).isEqualTo(stage.entity(RAT).motion());
    }

    @Test
    void aChaseMakesForWhereItsTargetIsAndAimsAgainWithEachReport() {
        stage.receive(
                thing(RAT)
                        .told(
                                1,
                                TestMoves.chase(
                                        PLAYER,
                                        at(0, 0),
                                        TestMoves.USUAL.with(MoveFlags.USE_SPHERES))));
        stage.pass(30);
        assertThat(stage.estimate(RAT).distanceTo(SQUARE))
                .as("0.6 m and two radii")
                .isCloseTo(1.1f, within(0.01f));

        stage.receive(thing(PLAYER).moved(1, at(96, 110)), thing(RAT).moved(1, at(96, 95)));
        stage.pass(30);
        assertAt(RAT, 96, 108.9f, 0);
    }

    @Test
    void aMoveAwayBacksOffToItsLeastDistance() {
        stage.receive(
                thing(RAT)
                        .told(
                                1,
                                TestMoves.goTo(
                                        at(50, 46), MoveFlags.CAN_WALK.with(MoveFlags.MOVE_AWAY))));

        stage.pass(10);

        assertAt(RAT, 50, 56, 0);
    }

    @Test
    void aTurnToTakesTheShorterWayAndFacesItsObjectIfThatIsKnown() {
        stage.receive(thing(RAT).told(1, TestMoves.turnTo(270)));
        stage.pass(Math.PI / 4 / 1.5);
        assertThat(stage.estimate(RAT).heading()).isCloseTo(315, within(0.1f));

        stage.receive(thing(RAT).told(2, TestMoves.face(PLAYER, 180)));
        stage.pass(5);
        assertThat(stage.estimate(RAT).heading()).isCloseTo(45, within(0.1f));

        stage.receive(thing(RAT).told(3, TestMoves.face(SWORD, 180)));
        stage.pass(5);
        assertThat(stage.estimate(RAT).heading()).isCloseTo(180, within(0.1f));
        assertThat(stage.entity(RAT).motion().turn()).isZero();
    }

    @Test
    void aJumpFollowsGravityLandsAndThenGoesOnAsItWasLastTold() {
        stage.receive(thing(RAT).pushed(1, new Vector3(2, 0, 4.9f)));
        stage.pass(0.5);
        stage.receive(thing(RAT).told(1, TestMoves.RUN));
        assertAt(RAT, 51, 50, 1.225f);
        assertThat(stage.entity(RAT).isAirborne()).isTrue();

        stage.pass(1.5);

        assertAt(RAT, 52, 54, 0);
        assertThat(stage.entity(RAT).isAirborne()).isFalse();
    }

    @Test
    void aReportFromTheAirCorrectsTheJumpWithoutEndingIt() {
        stage.receive(thing(RAT).pushed(1, new Vector3(2, 0, 4.9f)));
        stage.pass(0.5);

        stage.receive(thing(RAT).inTheAir(1, at(51, 53).movedBy(new Vector3(0, 0, 1.225f)), null));
        stage.pass(5);

        assertAt(RAT, 52, 53, 0);
    }

    @Test
    void aVectorUpdateSetsNoStateBitAndLiftsOnlyWhatItsVelocityLifts() {
        stage.receive(thing(RAT).pushed(1, new Vector3(3, 0, 0)));
        assertThat(stage.entity(RAT).isAirborne()).isFalse();
        assertAt(RAT, 51, 50, 0);

        stage.receive(thing(RAT).pushed(2, new Vector3(0, 0, 0.3f)));
        assertThat(stage.entity(RAT).isAirborne()).as("a hop, however low").isTrue();

        stage.receive(
                thing(ARROW).state(PhysicsState.NONE).at(at(0, 0)).create(),
                thing(ARROW).pushed(1, new Vector3(0, 0, 5)));
        stage.pass(2);
        assertThat(stage.entity(ARROW).state()).isEqualTo(PhysicsState.NONE);
        assertAt(ARROW, 0, 0, 10);
    }

    @Test
    void staticAndFrozenThingsStayWhereTheyAre() {
        stage.receive(
                thing(ARROW).state(PhysicsState.STATIC).at(at(0, 0)).create(),
                thing(ARROW).pushed(1, new Vector3(5, 0, 5)),
                thing(RAT).told(1, TestMoves.RUN));
        stage.pass(1);
        stage.receive(thing(RAT).restated(1, PhysicsState.FROZEN));
        stage.pass(5);

        assertAt(ARROW, 0, 0, 0);
        assertAt(RAT, 50, 54, 0);
    }

    @Test
    void aRemotePositionCorrectionAcrossLandblocksIsTrueAtOnceAndDrawnSmoothly() {
        stage.with(thing(RAT).moved(1, at(190, 50)));

        stage.receive(thing(RAT).moved(2, at(193, 50)));
        assertAt(RAT, 193, 50, 0);
        assertNear(drawn(), at(190, 50));

        stage.pass(0.2);
        assertNear(drawn(), at(191.5f, 50));
        stage.pass(0.2);
        assertNear(drawn(), at(193, 50));
    }

    @Test
    void aFarCorrectionOrATeleportSnaps() {
        stage.receive(thing(RAT).moved(1, at(71, 50)));
        assertNear(drawn(), at(71, 50));

        stage.receive(thing(RAT).stamp(Authority.TELEPORT, 1).moved(2, at(72, 50)));
        assertNear(drawn(), at(72, 50));
    }

    @Test
    void aProjectileFliesAcrossLandblocksIsCorrectedThereAndStopsWhenItHits() {
        stage.receive(
                thing(ARROW)
                        .state(PhysicsState.MISSILE.with(PhysicsState.ALIGN_PATH))
                        .at(at(180, 50))
                        .flying(new Vector3(20, 0, 0))
                        .create());
        stage.pass(2);
        assertAt(ARROW, 220, 50, 0);
        assertThat(stage.estimate(ARROW).cell()).isEqualTo(at(220, 50).cell());
        assertThat(stage.estimate(ARROW).heading()).isCloseTo(90, within(0.1f));
        assertThat(stage.view().within(at(220, 50), 1)).containsExactly(stage.entity(ARROW));

        stage.receive(thing(ARROW).inTheAir(1, at(220, 190), new Vector3(0, 10, 0)));
        stage.pass(1);
        stage.receive(thing(ARROW).pushed(1, Vector3.ZERO));
        stage.pass(10);
        assertAt(ARROW, 220, 200, 0);
        assertThat(stage.entities.nextDeadlineNanos()).isEqualTo(WorldTime.NEVER);
    }

    @Test
    void anArrowDropsAndPointsAlongItsPath() {
        var state = PhysicsState.MISSILE.with(PhysicsState.ALIGN_PATH).with(PhysicsState.GRAVITY);
        stage.receive(
                thing(ARROW).state(state).at(at(0, 0)).flying(new Vector3(0, 9.8f, 0)).create());

        stage.pass(1);

        assertAt(ARROW, 0, 9.8f, -4.9f);
        assertThat(stage.estimate(ARROW).rotation().rotate(new Vector3(0, 1, 0)).z())
                .isCloseTo(-0.707f, within(0.01f));
    }

    @Test
    void nothingGoesFasterThanFiftyMetresASecond() {
        stage.receive(
                thing(RAT).told(1, TestMoves.keep(MotionCommand.RUN_FORWARD, 1e30f)),
                thing(ARROW)
                        .state(PhysicsState.MISSILE)
                        .at(at(0, 0))
                        .flying(new Vector3(3e38f, 0, 0))
                        .create());

        stage.pass(1);

        assertAt(RAT, 50, 100, 0);
        assertAt(ARROW, 50, 0, 0);
    }

    @Test
    void anAnimatedEntityKeepsTheStartOfAMotionThatGoesOnAndKnowsWhatLedToIt() {
        stage.pass(1);
        stage.receive(thing(RAT).told(1, TestMoves.RUN));
        long began = stage.nowNanos;
        stage.pass(1);

        stage.receive(thing(RAT).told(2, TestMoves.RUN), thing(RAT).moved(1, at(50, 55)));

        assertThat(stage.entity(RAT).motion().sinceNanos()).isEqualTo(began);
        assertThat(stage.entity(RAT).motion().previousCommand()).isEqualTo(MotionCommand.READY);
    }

    @Test
    void aCorpseThatComesIntoViewDoesNotDieAgain() {
        stage.receive(
                thing(SWORD).at(SQUARE).doing(TestMoves.keep(MotionCommand.DEAD, 1)).create());

        assertThat(stage.entity(SWORD).motion().previousCommand()).isEqualTo(MotionCommand.DEAD);
    }

    @Test
    void aOneShotMotionIsPlayedOnceByItsOwnStampWhetherListedOrSentAsTheForwardCommand() {
        stage.receive(
                thing(RAT).told(1, TestMoves.gesture(MotionCommand.WAVE, 0x7FFF)),
                thing(RAT).told(2, TestMoves.gesture(MotionCommand.WAVE, 0x7FFF)),
                thing(RAT).told(3, TestMoves.gesture(MotionCommand.CHEER, 1)),
                thing(RAT).told(4, TestMoves.keep(MotionCommand.SLASH_HIGH, 2)));

        assertThat(stage.entity(RAT).motion().gestures())
                .extracting(Gesture::command)
                .containsExactly(MotionCommand.WAVE, MotionCommand.CHEER, MotionCommand.SLASH_HIGH);
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.READY);

        for (int stamp = 5; stamp < 50; stamp++) {
            stage.receive(thing(RAT).told(stamp, TestMoves.gesture(MotionCommand.WAVE, stamp)));
        }
        assertThat(stage.entity(RAT).motion().gestures()).hasSize(6);
    }

    private Position drawn() {
        return stage.view().drawnAt(stage.entity(RAT), stage.view().nanos());
    }

    private void assertAt(ObjectGuid guid, float east, float north, float up) {
        assertNear(stage.estimate(guid), at(east, north).movedBy(new Vector3(0, 0, up)));
    }

    private static void assertNear(Position actual, Position expected) {
        assertThat(actual.distanceTo(expected))
                .as("metres from %s to %s", actual, expected)
                .isLessThan(0.01f);
    }
}
