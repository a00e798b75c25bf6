package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.client.abilities.MoveKey.BACKWARD;
import static org.ispar.client.abilities.MoveKey.FORWARD;
import static org.ispar.client.abilities.MoveKey.STEP_RIGHT;
import static org.ispar.client.abilities.MoveKey.TURN_RIGHT;
import static org.ispar.client.abilities.MoveKey.WALK;

import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.Jump;
import org.ispar.protocol.message.movement.MoveToState;
import org.ispar.world.collision.Flat;
import org.junit.jupiter.api.Test;

class SteeringTest {
    private final Outing outing = Outing.onThePracticeDats();

    @Test
    void eachKeyHasTheGamesSpeed() {
        float rate = outing.bot.world().player().runRate();

        assertThat(rate).isGreaterThan(1);
        assertThat(inASecond(FORWARD).y()).isCloseTo(4 * rate, within(0.01f));
        assertThat(inASecond(FORWARD, WALK).y()).isCloseTo(3.12f, within(0.01f));
        assertThat(inASecond(BACKWARD, WALK).y()).isCloseTo(-0.65f * 3.12f, within(0.01f));
        assertThat(inASecond(STEP_RIGHT, WALK).x()).isCloseTo(1.56f, within(0.01f));
        assertThat(inASecond(FORWARD, STEP_RIGHT).length()).isCloseTo(4 * rate, within(0.01f));
        assertThat(inASecond(FORWARD, BACKWARD).length()).isZero();
        inASecond(TURN_RIGHT);
        assertThat(outing.here().heading())
                .isCloseTo((float) Math.toDegrees(1.5 * 1.5), within(0.1f));
    }

    @Test
    void aHeavyBurdenSlowsTheRunAndForbidsAJump() {
        for (int i = 0;
                i < 20
                        && outing.bot.world().player().burden()
                                < 2 * outing.bot.world().player().burdenCapacity();
                i++) {
            outing.stage.give(outing.player(), "Huge Ingot", 1);
            outing.pass(0.1);
        }

        assertThat(inASecond(FORWARD).y()).isCloseTo(4, within(0.01f));
        assertThatThrownBy(outing.bot.jump(1)::await).hasMessageContaining("too much");
    }

    @Test
    void thePositionIsCurrentAtEveryFrameOfAWindow() {
        outing.teleport(Village.at(96, 40, 0));
        float perFrame = 4 * outing.bot.world().player().runRate() / 60;
        outing.bot.steer(Set.of(FORWARD, TURN_RIGHT)).await();

        for (int frame = 0; frame < 45; frame++) {
            var before = outing.here();
            outing.world.loop().advance(Outing.FRAME);
            assertThat(before.distanceTo(outing.here())).isCloseTo(perFrame, within(perFrame / 20));
        }
        assertThat(shown()).isEqualTo(MotionCommand.RUN_FORWARD);
        outing.bot.stop().await();
        assertThat(shown()).isEqualTo(MotionCommand.READY);
    }

    @Test
    void keysAreToldWhenTheyChangeAndThePositionEachSecondAndOnStopping() {
        outing.teleport(Village.at(97, 49, 0));

        outing.bot.steer(Set.of(FORWARD, WALK)).await();
        outing.pass(2);
        outing.bot.steer(Set.of(FORWARD, WALK)).await();
        outing.pass(1.5);
        outing.bot.steer(Set.of()).await();
        outing.pass(5);

        assertThat(outing.sent(GameAction.class))
                .extracting(action -> action.getClass().getSimpleName())
                .containsExactly(
                        "MoveToState",
                        "AutonomousPosition",
                        "AutonomousPosition",
                        "AutonomousPosition",
                        "AutonomousPosition",
                        "MoveToState");
        assertThat(outing.sent(MoveToState.class).getLast().motion().forward()).isNull();
        outing.assertTheServerAgrees();
    }

    @Test
    void aClosedDoorStopsTheCharacter() {
        var doorstep = Village.COTTAGE.doorstep();
        outing.teleport(doorstep.facing(doorstep.heading() + 180));

        outing.bot.steer(Set.of(FORWARD)).await();
        outing.pass(3);

        assertThat(outing.here().cell().isOutdoors()).isTrue();
        assertThat(outing.here().distanceTo(doorstep)).isBetween(1f, 2f);
    }

    @Test
    void aJumpRisesAsHighAsTheSkillAllowsAndCarriesTheRunAlong() {
        outing.teleport(Village.at(96, 40, 0));
        var player = outing.bot.world().player();
        outing.bot.steer(Set.of(FORWARD)).await();
        outing.pass(0.3);

        var jumping = outing.bot.jump(0.8);
        assertThatThrownBy(outing.bot.jump(1)::await).hasMessageContaining("in the air");
        var trail = outing.trail(jumping);

        float ground = trail.getFirst().origin().z();
        assertThat(
                        trail.stream()
                                .mapToDouble(point -> point.origin().z() - ground)
                                .max()
                                .orElseThrow())
                .isCloseTo(player.jumpHeight(0.8f), within(0.02));
        assertThat(outing.here().origin().z()).isCloseTo(ground, within(0.01f));
        var told = outing.sent(Jump.class).getFirst();
        assertThat(told.extent()).isEqualTo(0.8f);
        assertThat(told.velocity().y()).isCloseTo(4 * player.runRate(), within(0.01f));
        assertThat(outing.sent(AutonomousPosition.class).getLast().grounded()).isTrue();
    }

    @Test
    void aCharacterThatArrivesInMidAirFalls() {
        outing.teleport(Village.START.movedBy(new Vector3(0, 0, 6)));

        assertThat(outing.here().distanceTo(Village.START)).isLessThan(0.02f);
        outing.assertTheServerAgrees();
    }

    @Test
    void facingTurnsTheShorterWay() {
        var trail = outing.trail(outing.bot.face(-90));

        assertThat(trail.subList(2, trail.size())).allMatch(point -> point.heading() > 269);
        assertThat(outing.here().heading()).isCloseTo(270, within(0.2f));
        outing.assertTheServerAgrees();
    }

    @Test
    void aLoadTestsBotStrollsOnTheLevelWithoutDats() {
        var blind = Outing.withoutDats();
        var start = blind.here();
        blind.bot.locomotion().allowBlindSteering();

        blind.bot.steer(Set.of(FORWARD, WALK)).await();
        blind.pass(1);
        blind.bot.stop().await();

        assertThat(blind.here().distanceTo(start.movedBy(new Vector3(0, 3.12f, 0))))
                .isLessThan(0.01f);
        blind.assertTheServerAgrees();
    }

    @Test
    void keysAreLetGoWithTheCharacter() {
        outing.bot.steer(Set.of(FORWARD)).await();
        outing.pass(0.5);

        outing.bot.reconnect().await();
        var start = outing.here();
        outing.pass(1);

        assertThat(outing.here()).isEqualTo(start);
    }

    private MotionCommand shown() {
        return outing.bot
                .world()
                .entities()
                .entity(outing.player())
                .orElseThrow()
                .motion()
                .command();
    }

    private Vector3 inASecond(MoveKey... keys) {
        outing.teleport(Village.at(96, 40, 0));
        var start = outing.here();
        outing.bot.steer(Set.of(keys)).await();
        outing.pass(1);
        outing.bot.stop().await();
        return Flat.of(start.offsetTo(outing.here()));
    }
}
