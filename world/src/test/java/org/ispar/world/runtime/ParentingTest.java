package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.PortKind.COLLISION;
import static org.ispar.world.runtime.PortKind.EFFECTS;
import static org.ispar.world.runtime.PortKind.LIGHTS;
import static org.ispar.world.runtime.PortKind.RENDERER;
import static org.ispar.world.runtime.PortKind.SCRIPTS;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;
import static org.ispar.world.runtime.view.Authority.POSITION;

import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ParentingTest {
    private final TestEntities stage =
            TestEntities.village()
                    .with(
                            thing(SWORD)
                                    .at(WELL)
                                    .stamp(Authority.STATE, 7)
                                    .doing(TestMoves.keep(MotionCommand.ON, 1))
                                    .create());

    static Stream<ServerMessage> waysOutOfTheWorld() {
        return Stream.of(thing(SWORD).pickedUp(1), thing(PLAYER).takes(SWORD, 1));
    }

    @ParameterizedTest
    @MethodSource("waysOutOfTheWorld")
    void pickupAndParentLeaveTheWorldButKeepIdentityPartsMotionScriptsEffectsAndStamps(
            ServerMessage message) {
        var before = stage.entity(SWORD);

        stage.receive(message);

        var after = stage.entity(SWORD);
        assertThat(after.lastPosition()).isEmpty();
        assertThat(stage.view().within(WELL, 1)).isEmpty();
        assertThat(stage.calls()).containsExactly("accept POSITION", "release COLLISION");
        assertThat(after.id()).isEqualTo(before.id());
        assertThat(after.model()).isSameAs(before.model());
        assertThat(after.motion()).isEqualTo(before.motion());
        assertThat(stage.stamp(SWORD, Authority.STATE)).isEqualTo(7);
        assertThat(stage.objects.names).containsKey(SWORD);
    }

    @ParameterizedTest
    @MethodSource("waysOutOfTheWorld")
    void aLaterPositionBringsBackTheSameEntityWithTheSameResources(ServerMessage message) {
        var id = stage.entity(SWORD).id();
        stage.with(message);

        stage.receive(thing(SWORD).moved(2, SQUARE));

        assertThat(stage.entity(SWORD).id()).isEqualTo(id);
        assertThat(stage.entity(SWORD).lastPosition()).contains(SQUARE);
        assertThat(stage.entity(SWORD).parent()).isEmpty();
        assertThat(stage.view().childrenOf(PLAYER)).isEmpty();
        assertThat(stage.calls()).containsExactly("accept POSITION", "acquire COLLISION");
    }

    @Test
    void parentPickupAndPositionShareOneStamp() {
        stage.receive(
                thing(PLAYER).takes(SWORD, 5),
                thing(SWORD).pickedUp(5),
                thing(SWORD).moved(4, SQUARE));
        assertThat(stage.entity(SWORD).parent()).contains(PLAYER);

        stage.receive(thing(SWORD).pickedUp(6), thing(PLAYER).takes(SWORD, 6));
        assertThat(stage.entity(SWORD).parent()).isEmpty();
        assertThat(stage.objects.ignored).hasSize(3).containsOnly(IgnoreReason.STALE.why());
    }

    @Test
    void parentIsGatedByTheParentsInstanceAndTheChildsPosition() {
        stage.with(thing(RAT).instance(3).stamp(POSITION, 100).at(SQUARE).create());

        stage.receive(thing(RAT).instance(2).takes(SWORD, 1));
        assertThat(stage.entity(SWORD).parent()).isEmpty();

        stage.receive(thing(RAT).instance(3).takes(SWORD, 1));
        assertThat(stage.entity(SWORD).parent()).contains(RAT);
        assertThat(stage.stamp(RAT, POSITION)).isEqualTo(100);
    }

    @Test
    void aChildThatComesBeforeItsParentIsAttachedWhenTheParentArrives() {
        stage.receive(thing(CHEST).heldBy(RAT).create());
        assertThat(stage.view().position(CHEST)).isEmpty();
        assertThat(stage.roles(CHEST)).isEmpty();

        stage.receive(thing(RAT).at(SQUARE).create());

        assertThat(stage.view().childrenOf(RAT)).containsExactly(stage.entity(CHEST));
        assertThat(stage.view().position(CHEST)).contains(SQUARE);
        assertThat(stage.roles(CHEST)).containsExactly(RENDERER, EFFECTS, SCRIPTS);
    }

    @Test
    void aParentMessageBeforeBothCreatesWaitsForEachInTurn() {
        stage.receive(
                thing(RAT).takes(CHEST, 1),
                thing(RAT).at(SQUARE).create(),
                thing(CHEST).at(WELL).create());

        assertThat(stage.entity(CHEST).parent()).contains(RAT);
        assertThat(stage.entities.counts().waiting()).isZero();
    }

    @Test
    void aParentThatArrivesDuringTheCreateIsRereadBeforeEnteringTheWorld() {
        stage.ports.during("acquire RENDERER", () -> stage.intrude(thing(PLAYER).takes(CHEST, 1)));

        stage.receive(thing(CHEST).at(WELL).create());

        assertThat(stage.entity(CHEST).parent()).contains(PLAYER);
        assertThat(stage.calls()).doesNotContain("acquire COLLISION");
    }

    @Test
    void aDeletedParentLeavesNoWeaponHangingInTheAirAndItsNextCreateTakesItUpAgain() {
        stage.with(
                thing(RAT).at(SQUARE).create(),
                thing(CHEST).heldBy(RAT).state(PhysicsState.LIGHTING_ON).create());
        assertThat(stage.roles(CHEST)).contains(LIGHTS);

        stage.receive(thing(RAT).delete());
        assertThat(stage.entity(CHEST).parent()).isEmpty();
        assertThat(stage.view().isVisible(stage.entity(CHEST))).isFalse();
        assertThat(stage.roles(CHEST)).doesNotContain(LIGHTS);

        stage.receive(thing(RAT).at(SQUARE).holding(CHEST).create());
        assertThat(stage.entity(CHEST).parent()).contains(RAT);
        assertThat(stage.roles(CHEST)).contains(LIGHTS);
    }

    @Test
    void aParentsListDoesNotSnatchWhatIsInTheWorld() {
        stage.receive(thing(RAT).at(SQUARE).holding(SWORD).create());

        assertThat(stage.entity(SWORD).lastPosition()).contains(WELL);
    }

    @Test
    void whatAHiddenParentHoldsIsUnseen() {
        stage.receive(thing(PLAYER).takes(SWORD, 1));
        assertThat(stage.view().isVisible(stage.entity(SWORD))).isTrue();

        stage.receive(thing(PLAYER).restated(1, PhysicsState.HIDDEN));
        assertThat(stage.view().isVisible(stage.entity(SWORD))).isFalse();
    }

    @Test
    void aCycleOfParentsIsRefusedAndRecorded() {
        stage.with(thing(CHEST).heldBy(SWORD).create(), thing(RAT).heldBy(CHEST).create());

        stage.receive(
                thing(RAT).takes(SWORD, 1),
                thing(SWORD).takes(SWORD, 1),
                thing(SWORD).instance(0).heldBy(RAT).recreate());

        assertThat(stage.objects.ignored).hasSize(3).containsOnly(IgnoreReason.PARENT_CYCLE.why());
        assertThat(stage.entity(SWORD).parent()).isEmpty();
    }

    @Test
    void holdersNestOnlySoDeepAndHoldOnlySoMany() {
        for (int i = 1; i <= EntityTable.MAX_DEPTH + 1; i++) {
            stage.receive(
                    thing(new ObjectGuid(i))
                            .heldBy(i == 1 ? SWORD : new ObjectGuid(i - 1))
                            .create());
        }
        for (int i = 0; i <= Attachments.MAX_CHILDREN; i++) {
            stage.receive(thing(new ObjectGuid(100 + i)).heldBy(PLAYER).create());
        }

        assertThat(stage.objects.ignored)
                .containsExactly(
                        IgnoreReason.PARENT_CYCLE.why(), IgnoreReason.TOO_MANY_CHILDREN.why());
        assertThat(stage.view().position(new ObjectGuid(EntityTable.MAX_DEPTH))).contains(WELL);
    }

    @Test
    void aFailureToLeaveTheWorldDoesNotUndoThePickupAndIsRetried() {
        stage.ports.fail("release COLLISION");

        stage.receive(thing(SWORD).pickedUp(1));
        assertThat(stage.entity(SWORD).lastPosition()).isEmpty();
        assertThat(stage.roles(SWORD)).contains(COLLISION);

        stage.pass(1);
        assertThat(stage.roles(SWORD)).containsExactly(RENDERER, EFFECTS, SCRIPTS);
    }
}
