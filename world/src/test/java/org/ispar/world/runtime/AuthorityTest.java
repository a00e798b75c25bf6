package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.VILLAGE;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.clothes;
import static org.ispar.world.runtime.TestThing.thing;
import static org.ispar.world.runtime.view.Authority.MOVEMENT;
import static org.ispar.world.runtime.view.Authority.POSITION;
import static org.ispar.world.runtime.view.Authority.SERVER_CONTROL;
import static org.ispar.world.runtime.view.Authority.TELEPORT;

import java.util.stream.Stream;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.effect.PlayEffect;
import org.ispar.protocol.message.effect.PlayScriptById;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.movement.UpdatePositionAndMovement;
import org.ispar.world.events.outbox.EntityEvents;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class AuthorityTest {
    enum Channel {
        POSITION,
        MOVEMENT,
        STATE,
        VECTOR,
        APPEARANCE;

        Authority authority() {
            return Authority.valueOf(name());
        }

        ServerMessage news(int instance, int stamp) {
            var rat = thing(RAT).instance(instance);
            return switch (this) {
                case POSITION -> rat.moved(stamp, SQUARE);
                case MOVEMENT -> rat.told(stamp, TestMoves.RUN);
                case STATE -> rat.restated(stamp, PhysicsState.ETHEREAL);
                case VECTOR -> rat.pushed(stamp, new Vector3(0, 0, 3));
                case APPEARANCE -> rat.dressed(stamp, clothes(stamp));
            };
        }
    }

    private final TestEntities stage = TestEntities.village();

    @ParameterizedTest
    @EnumSource
    void aStaleOrEqualUpdateIsIgnoredAndRecorded(Channel channel) {
        var before = ratAt(channel, 5).entity(RAT);

        stage.receive(channel.news(0, 4), channel.news(0, 5));

        assertThat(stage.entity(RAT)).isSameAs(before);
        assertThat(stage.objects.ignored).hasSize(2).containsOnly(IgnoreReason.STALE.why());
    }

    @ParameterizedTest
    @EnumSource
    void aWrappedUpdateIsAcceptedAndAtHalfATurnTheSmallerWins(Channel channel) {
        ratAt(channel, 0xFFFF);

        stage.receive(channel.news(0, 1), channel.news(0, 0x8001));
        assertThat(stage.stamp(RAT, channel.authority())).isEqualTo(1);

        stage.receive(channel.news(0, 0x8000), channel.news(0, 0));
        assertThat(stage.stamp(RAT, channel.authority())).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void eachAuthorityIsIndependentOfTheOtherEight(Channel channel) {
        ratAt(channel, 0).receive(channel.news(0, 9));

        assertThat(Authority.values())
                .filteredOn(authority -> stage.stamp(RAT, authority) != 0)
                .containsExactly(channel.authority());
    }

    @ParameterizedTest
    @EnumSource
    void anUpdateForAnOlderInstanceIsDroppedAndOneForANewerWaits(Channel channel) {
        ratAt(channel, 0).receive(channel.news(0xFFFF, 1), channel.news(1, 2));
        assertThat(stage.stamp(RAT, channel.authority())).isZero();
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.OLDER_INSTANCE.why());

        stage.receive(thing(RAT).instance(1).at(WELL).create());
        assertThat(stage.stamp(RAT, channel.authority())).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource
    void aNestedNewerUpdateIsNotUndoneByTheOneThatItInterrupts(Channel channel) {
        ratAt(channel, 0).ports.during("update RENDERER", () -> stage.intrude(channel.news(0, 2)));

        stage.receive(channel.news(0, 1));

        assertThat(stage.stamp(RAT, channel.authority())).isEqualTo(2);
        assertThat(stage.leases(RAT))
                .hasSize(4)
                .allMatch(
                        lease -> lease.entity.shaped(null).equals(stage.entity(RAT).shaped(null)));
    }

    @ParameterizedTest
    @EnumSource
    void anUpdateThatACallbackInvalidatesTouchesNeitherTheDeadNorItsHeir(Channel channel) {
        ratAt(channel, 0)
                .ports
                .during(
                        "update RENDERER",
                        () -> stage.intrude(thing(RAT).instance(1).at(WELL).create()));

        stage.receive(channel.news(0, 1));

        assertThat(stage.stamp(RAT, channel.authority())).isZero();
        assertThat(stage.ports.open).hasSize(8);
        assertThat(stage.trace).doesNotContain("update COLLISION");
    }

    @Test
    void movementConsumesItsOwnStampBeforeItFindsTheServerControlStampStale() {
        stage.with(thing(RAT).stamp(SERVER_CONTROL, 5).at(WELL).doing(TestMoves.STAND).create());

        stage.receive(
                thing(RAT).stamp(SERVER_CONTROL, 4).told(1, TestMoves.RUN),
                thing(RAT).stamp(SERVER_CONTROL, 5).told(1, TestMoves.RUN));

        assertThat(stage.objects.ignored)
                .containsExactly(IgnoreReason.OLDER_SERVER_CONTROL.why(), IgnoreReason.STALE.why());
        assertThat(stage.stamp(RAT, MOVEMENT)).isEqualTo(1);
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.READY);
    }

    @Test
    void anEqualServerControlStampIsAcceptedAndANewerOneIsStored() {
        stage.with(thing(RAT).stamp(SERVER_CONTROL, 5).at(WELL).create());

        stage.receive(thing(RAT).stamp(SERVER_CONTROL, 5).told(1, TestMoves.RUN));
        assertThat(stage.entity(RAT).motion().command()).isEqualTo(MotionCommand.RUN_FORWARD);

        stage.receive(thing(RAT).stamp(SERVER_CONTROL, 6).told(2, TestMoves.STAND));
        assertThat(stage.stamp(RAT, SERVER_CONTROL)).isEqualTo(6);
    }

    @Test
    void aPositionWithAnOlderTeleportIsRefusedAndSpendsNoStamp() {
        stage.with(thing(RAT).stamp(TELEPORT, 2).at(WELL).create());

        stage.receive(thing(RAT).stamp(TELEPORT, 1).moved(1, SQUARE));

        assertThat(stage.entity(RAT).lastPosition()).contains(WELL);
        assertThat(stage.stamp(RAT, POSITION)).isZero();
        assertThat(stage.objects.ignored).containsExactly(IgnoreReason.OLDER_TELEPORT.why());
    }

    @Test
    void aCombinedPositionAndMovementAppliesBoth() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(
                new UpdatePositionAndMovement(
                        RAT,
                        thing(RAT).moved(1, SQUARE).pack(),
                        thing(RAT).told(1, TestMoves.RUN).data()));

        assertThat(stage.calls()).containsExactly("accept POSITION", "accept MOTION");
    }

    @Test
    void stateSideEffectsGoLightsThenDrawingThenTheHiddenScriptThenCollision() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(
                thing(RAT)
                        .restated(
                                1,
                                PhysicsState.LIGHTING_ON
                                        .with(PhysicsState.NO_DRAW)
                                        .with(PhysicsState.HIDDEN)));
        assertThat(stage.trace)
                .containsSubsequence(
                        "accept STATE",
                        "acquire LIGHTS",
                        "update RENDERER",
                        "play " + TestEntities.HIDING,
                        "release COLLISION");

        stage.forgetTrace();
        stage.receive(thing(RAT).restated(2, PhysicsState.GRAVITY));
        assertThat(stage.trace)
                .containsSubsequence(
                        "accept STATE",
                        "release LIGHTS",
                        "update RENDERER",
                        "play " + TestEntities.APPEARING,
                        "acquire COLLISION");
    }

    @Test
    void scriptsAndSoundsReachTheirPortsAndTheListeners() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(
                new PlayEffect(RAT, PlayScript.UN_HIDE, 0.5f),
                new PlayScriptById(RAT, TestEntities.HIDING),
                new PlaySound(RAT, Sound.of(1), 1));

        assertThat(stage.trace)
                .containsExactly(
                        "play " + TestEntities.APPEARING,
                        "play " + TestEntities.HIDING,
                        "play " + Sound.of(1));
        assertThat(stage.objects.events)
                .containsExactly(
                        new EntityEvents.ScriptPlayedEvent(null, RAT, PlayScript.UN_HIDE, 0.5f),
                        new EntityEvents.SoundPlayedEvent(null, RAT, Sound.of(1), 1));
    }

    static Stream<Position> impossiblePositions() {
        return Stream.of(
                Spots.in(VILLAGE.cell(1), Float.NaN, 0, 0),
                Spots.in(VILLAGE.cell(1), 0, 0, Float.POSITIVE_INFINITY),
                new Position(VILLAGE.cell(1), Vector3.ZERO, new Quaternion(Float.NaN, 0, 0, 0)),
                Spots.in(VILLAGE.cell(0), 1, 1, 0),
                Spots.in(VILLAGE.cell(65), 1, 1, 0),
                Spots.in(new CellId(0xFF00_0001), 1, 1, 0));
    }

    @ParameterizedTest
    @MethodSource("impossiblePositions")
    void aPositionThatIsNotFiniteOrInAnImpossibleCellIsRefusedAndRecorded(Position impossible) {
        stage.receive(thing(RAT).at(impossible).create());
        assertThat(stage.entity(RAT).lastPosition()).isEmpty();

        stage.receive(
                thing(RAT).moved(1, WELL),
                thing(RAT).moved(2, impossible),
                thing(RAT).stamp(POSITION, 2).at(impossible).create());

        assertThat(stage.entity(RAT).lastPosition()).contains(WELL);
        assertThat(stage.stamp(RAT, POSITION)).isEqualTo(1);
        assertThat(stage.objects.ignored)
                .hasSize(3)
                .containsOnly(IgnoreReason.IMPOSSIBLE_POSITION.why());
    }

    @Test
    void aSpeedOrVelocityThatIsNotFiniteIsRefusedAndRecorded() {
        stage.with(thing(RAT).at(WELL).create());

        stage.receive(
                thing(RAT).told(1, TestMoves.keep(MotionCommand.RUN_FORWARD, Float.NaN)),
                thing(RAT).told(2, TestMoves.turnTo(Float.POSITIVE_INFINITY)),
                thing(RAT).pushed(1, new Vector3(0, Float.NaN, 0)));
        stage.pass(1);

        assertThat(stage.estimate(RAT)).isEqualTo(WELL);
        assertThat(stage.objects.ignored).hasSize(3).containsOnly(IgnoreReason.NOT_FINITE.why());
    }

    private TestEntities ratAt(Channel channel, int stamp) {
        return stage.with(thing(RAT).stamp(channel.authority(), stamp).at(WELL).create());
    }
}
