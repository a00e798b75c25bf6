package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;
import static org.ispar.world.runtime.view.Authority.FORCE_POSITION;
import static org.ispar.world.runtime.view.Authority.POSITION;
import static org.ispar.world.runtime.view.Authority.SERVER_CONTROL;
import static org.ispar.world.runtime.view.Authority.TELEPORT;

import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.Stamp;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.world.events.outbox.EntityEvents;
import org.ispar.world.motion.Gesture;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.Trajectory;
import org.ispar.world.motion.WorldTime;
import org.junit.jupiter.api.Test;

class OwnPlayerTest {
    private final TestEntities stage = TestEntities.liveVillage();
    private final OwnPlayer player = stage.entities.player();

    @Test
    void thePlayersOwnPositionIsTheClientsWhateverTheServerEchoes() {
        player.place(WELL);

        stage.receive(
                thing(PLAYER).moved(1, SQUARE),
                thing(PLAYER).stamp(POSITION, 2).at(SQUARE).create(),
                thing(PLAYER).stamp(POSITION, 2).at(SQUARE).recreate(),
                thing(PLAYER).pushed(1, new Vector3(0, 0, 5)));
        stage.pass(0.2);

        assertThat(stage.entity(PLAYER).lastPosition()).contains(WELL);
        assertThat(stage.estimate(PLAYER)).isEqualTo(WELL);
        assertThat(stage.stamp(PLAYER, POSITION)).isEqualTo(2);
    }

    @Test
    void aPlayerWhoseHeadingIsNotANumberStillArrives() {
        var lost = new Position(WELL.cell(), WELL.origin(), new Quaternion(Float.NaN, 0, 0, 0));

        var stage = new TestEntities(EntitySetup.forClient(), setup -> setup).enter(lost);

        assertThat(stage.entity(PLAYER).lastPosition())
                .contains(new Position(WELL.cell(), WELL.origin(), Quaternion.IDENTITY));
    }

    @Test
    void aReplayHasNoClientSoItTakesEachAcceptedPositionAndEcho() {
        var replay = TestEntities.village();

        replay.entities.player().place(OUTPOST);
        replay.receive(thing(PLAYER).moved(1, WELL), thing(PLAYER).echoed(1, TestMoves.RUN));

        assertThat(replay.entity(PLAYER).lastPosition()).contains(WELL);
        assertThat(replay.entity(PLAYER).motion().command()).isEqualTo(MotionCommand.RUN_FORWARD);
    }

    @Test
    void playerTeleportsStampIsNotStoredSoThePositionThatRepeatsItArrives() {
        stage.receive(new PlayerTeleport(new Stamp(1)));
        assertThat(stage.stamp(PLAYER, TELEPORT)).isZero();

        stage.receive(thing(PLAYER).stamp(TELEPORT, 1).moved(1, OUTPOST));

        assertThat(stage.entity(PLAYER).lastPosition()).contains(OUTPOST);
        assertThat(stage.objects.events)
                .containsSubsequence(
                        new EntityEvents.TeleportStartedEvent(null),
                        new EntityEvents.PlayerTeleportedEvent(null, OUTPOST));
    }

    @Test
    void aPlayerTeleportFromBeforeTheLastArrivalIsIgnored() {
        stage.with(thing(PLAYER).stamp(TELEPORT, 2).moved(1, OUTPOST));

        stage.receive(new PlayerTeleport(new Stamp(1)));

        assertThat(stage.objects.events).isEmpty();
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.OLDER_TELEPORT.why());
    }

    @Test
    void forcePositionIsTestedFirstWhateverThePositionStampAndKeepsTheHeading() {
        stage.with(thing(PLAYER).moved(10, SQUARE));
        player.place(SQUARE.facing(90));

        stage.receive(thing(PLAYER).stamp(FORCE_POSITION, 1).moved(3, WELL));

        assertThat(stage.entity(PLAYER).lastPosition()).contains(WELL.facing(90));
        assertThat(stage.objects.events)
                .contains(new EntityEvents.PositionForcedEvent(null, WELL.facing(90)));
        assertThat(stage.stamp(PLAYER, POSITION)).isEqualTo(3);
    }

    @Test
    void aForcePositionFromBeforeTheLastTeleportSpendsItsStampAndMovesNobody() {
        stage.with(thing(PLAYER).stamp(TELEPORT, 1).moved(1, OUTPOST));

        stage.receive(thing(PLAYER).stamp(FORCE_POSITION, 1).moved(2, WELL));

        assertThat(stage.entity(PLAYER).lastPosition()).contains(OUTPOST);
        assertThat(stage.stamp(PLAYER, FORCE_POSITION)).isEqualTo(1);
    }

    @Test
    void onlyThePlayerCanBeForced() {
        stage.with(thing(RAT).stamp(POSITION, 10).at(SQUARE).create());

        stage.receive(thing(RAT).stamp(FORCE_POSITION, 1).moved(3, WELL));

        assertThat(stage.entity(RAT).lastPosition()).contains(SQUARE);
    }

    @Test
    void thePlayerIgnoresTheAutonomousEchoOfItsOwnMovement() {
        player.show(new Intent.Steer(MotionCommand.WALK_FORWARD, 1, 0, 0));
        player.show(new Gesture(MotionCommand.WAVE, 1, 0));

        stage.receive(thing(PLAYER).echoed(1, TestMoves.RUN));

        assertThat(stage.entity(PLAYER).motion().command()).isEqualTo(MotionCommand.WALK_FORWARD);
        assertThat(stage.entity(PLAYER).motion().gestures()).hasSize(1);
        assertThat(stage.objects.events).isEmpty();
    }

    @Test
    void aServerControlledMoveIsHandedToTheClientWhichDoesTheWalking() {
        stage.receive(
                thing(PLAYER)
                        .stamp(SERVER_CONTROL, 1)
                        .told(1, TestMoves.chase(CHEST, WELL, TestMoves.USUAL)));
        stage.pass(5);

        assertThat(stage.estimate(PLAYER)).isEqualTo(SQUARE);
        assertThat(stage.entity(PLAYER).motion().stance()).isEqualTo(MotionStance.HAND_COMBAT);
        assertThat(stage.entity(PLAYER).body().intent())
                .isInstanceOfSatisfying(
                        Intent.MoveTo.class, order -> assertThat(order.target()).isEqualTo(CHEST));
    }

    @Test
    void aReportCarriesTheFourStampsAsLastHeard() {
        stage.receive(
                thing(PLAYER).stamp(SERVER_CONTROL, 1).told(1, TestMoves.STAND),
                thing(PLAYER).stamp(TELEPORT, 2).moved(1, WELL),
                thing(PLAYER).stamp(TELEPORT, 2).stamp(FORCE_POSITION, 3).moved(2, WELL));

        assertThat(player.stamps())
                .isEqualTo(new ReportStamps(Stamp.ZERO, new Stamp(1), new Stamp(2), new Stamp(3)));
    }

    private record Eastwards(float mapSpeed, long endNanos) implements Trajectory {
        @Override
        public Position at(long nanos) {
            return SQUARE.movedBy(new Vector3(mapSpeed * Math.min(nanos, endNanos) / 1e9f, 0, 0));
        }
    }

    @Test
    void thePlayerGlidesBetweenTwoStepsAndNoFurther() {
        player.place(SQUARE, new Eastwards(8, stage.in(0.5)));

        assertThat(stage.entity(PLAYER).positionAt(stage.in(0.25))).contains(Spots.at(98, 96));
        assertThat(stage.entity(PLAYER).positionAt(stage.in(9))).contains(WELL);
        assertThat(stage.entities.nextDeadlineNanos()).isEqualTo(WorldTime.NEVER);
    }

    @Test
    void theClientCannotPutThePlayerNowhere() {
        assertThatIllegalArgumentException().isThrownBy(() -> player.place(Spots.at(Float.NaN, 0)));
    }
}
