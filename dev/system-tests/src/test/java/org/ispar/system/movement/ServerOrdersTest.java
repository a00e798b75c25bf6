package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.MoveToState;
import org.junit.jupiter.api.Test;

class ServerOrdersTest {
    @Test
    void withoutDatsAMoveToIsObeyedInAStraightLineAndOnlyPositionsAreReported() {
        var outing = Outing.withoutDats();
        outing.teleport(Village.at(96, 40, 180));
        var chest = useFromAfar(outing, 96, 52);

        outing.pass(8);

        assertThat(outing.truth(chest).open()).isTrue();
        assertThat(outing.sent(MoveToState.class)).isEmpty();
        assertThat(outing.sent(AutonomousPosition.class))
                .hasSizeBetween(3, 9)
                .allSatisfy(report ->
                        assertThat(report.position().origin().x()).isCloseTo(96, within(0.01f)));
    }

    @Test
    void withDatsItLeadsRoundWhatIsInTheWay() {
        var outing = Outing.onThePracticeDats();
        outing.teleport(Village.at(96, 91, 0));
        var chest = useFromAfar(outing, 96, 101);

        for (int frame = 0; frame < 8 * 60; frame++) {
            outing.world.loop().advance(Outing.FRAME);
            assertThat(outing.here().distanceTo(Village.at(96, 96, 0)))
                    .as("metres from the middle of the well")
                    .isGreaterThan(1);
        }

        assertThat(outing.truth(chest).open()).isTrue();
        assertThat(outing.sent(MoveToState.class)).isEmpty();
    }

    @Test
    void stoppingCallsTheOrderOff() {
        var outing = Outing.onThePracticeDats();
        outing.teleport(Village.at(96, 40, 0));
        var chest = useFromAfar(outing, 96, 52);
        outing.pass(1);

        outing.bot.stop().await();
        outing.pass(8);

        assertThat(outing.sent(MoveToState.class)).hasSize(1);
        assertThat(outing.here().origin().y()).isBetween(41f, 49f);
        assertThat(outing.truth(chest).open()).isFalse();
    }

    @Test
    void heldKeysWaitForAnOrderAndThenGoOn() {
        var outing = Outing.onThePracticeDats();
        outing.teleport(Village.at(96, 40, 0));
        outing.bot.steer(Set.of(MoveKey.TURN_LEFT)).await();
        var chest = useFromAfar(outing, 96, 46);
        outing.pass(6);

        float heading = outing.here().heading();
        outing.pass(0.5);

        assertThat(outing.here().distanceTo(outing.truth(chest).position().orElseThrow()))
                .isLessThan(3.5f);
        assertThat(outing.here().heading()).isNotEqualTo(heading);
    }

    @Test
    void aForcedPositionIsTakenAndReportedBackWithItsStamp() {
        var outing = Outing.withoutDats();
        outing.bot.face(90).await();
        var before = outing.sent(AutonomousPosition.class).getLast();

        outing.stage.forcePosition(outing.player(), Village.LIFESTONE);
        outing.pass(0.1);

        var report = outing.sent(AutonomousPosition.class).getLast();
        assertThat(report.position().origin()).isEqualTo(Village.LIFESTONE.origin());
        assertThat(report.position().heading()).isCloseTo(90, within(0.2f));
        assertThat(report.stamps().forcePosition().isNewerThan(before.stamps().forcePosition()))
                .isTrue();
    }

    @Test
    void keysThatAreHeldThroughATeleportGoOnFromTheArrival() {
        var outing = Outing.onThePracticeDats();
        outing.bot.steer(Set.of(MoveKey.FORWARD, MoveKey.WALK)).await();
        outing.pass(0.4);

        outing.teleport(Dungeon.ARRIVAL);
        outing.bot.stop().await();

        assertThat(outing.here().distanceTo(Dungeon.ARRIVAL)).isBetween(1f, 5f);
        outing.assertTheServerAgrees();
    }

    private static ObjectGuid useFromAfar(Outing outing, float x, float y) {
        var chest = outing.stage.place("Oak Chest", Village.at(x, y, 0));
        outing.pass(0.1);
        outing.bot.session().execute(() -> outing.bot.session().send(new Use(chest)));
        return chest;
    }
}
