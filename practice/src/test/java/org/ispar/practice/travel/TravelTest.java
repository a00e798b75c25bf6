package org.ispar.practice.travel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.terms.HoldKey;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Outpost;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.testing.Playground;
import org.ispar.practice.testing.Visitor;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.movement.MoveToState;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.RawMotionBuilder;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.message.object.DeleteObject;
import org.junit.jupiter.api.Test;

class TravelTest {
    private final Playground playground = Playground.withoutStrollers();
    private final WorldControl control = playground.control();
    private final Visitor alice = playground.enter("alice");

    @Test
    void whatWasOutOfSightForTwentyFiveSecondsIsCreatedAnewAndNothingIsDeleted() {
        control.teleport(alice.guid(), Outpost.ARRIVAL);
        playground.pass(25.1);
        assertThat(alice.take().all(DeleteObject.class)).isEmpty();
        assertThat(control.knownTo(alice.guid()))
                .extracting(TrueObject::name)
                .contains("Outpost Guard")
                .doesNotContain("Town Crier");

        control.teleport(alice.guid(), Village.START);

        assertThat(alice.take().created()).contains("Town Crier");
    }

    @Test
    void aPlayerWhoIsBackInTimeIsSentNothingAndKeepsItAll() {
        control.teleport(alice.guid(), Outpost.ARRIVAL);
        playground.pass(24);
        alice.take();

        control.teleport(alice.guid(), Village.START);
        playground.pass(30);

        assertThat(alice.take().created()).isEmpty();
        assertThat(control.knownTo(alice.guid()))
                .extracting(TrueObject::name)
                .contains("Town Crier");
    }

    @Test
    void aThingIsCreatedOnlyOnceItIsWithinRange() {
        control.place("Garnet", alice.ahead(115));
        assertThat(alice.take().created()).isEmpty();

        assertThat(alice.stepTo(alice.ahead(3)).take().created()).containsExactly("Garnet");
    }

    @Test
    void reportsAreIgnoredAfterATeleportUntilLoginComplete() {
        control.teleport(alice.guid(), Outpost.ARRIVAL);
        var next = alice.ahead(2);

        assertThat(alice.stepTo(next).position()).isEqualTo(Outpost.ARRIVAL);
        assertThat(alice.act(new LoginComplete()).stepTo(next).position()).isEqualTo(next);
    }

    @Test
    void aLeapIsIgnoredAndARiseIsUndoneWithAForcedPosition() {
        var start = alice.position();
        assertThat(alice.stepTo(Outpost.ARRIVAL).take().codes()).isEmpty();

        var pack =
                alice.stepTo(start.movedBy(new Vector3(0, 0, 11)))
                        .take()
                        .only(UpdatePosition.class)
                        .pack();

        assertThat(pack.position().origin()).isEqualTo(start.origin());
        assertThat(pack.forcePositionStamp()).isEqualTo(new Stamp(1));
    }

    @Test
    void othersSeeRunningAsRunForwardAtTheRunRate() {
        var bob = playground.enter("bob");

        alice.act(
                keys(
                        new RawMotionBuilder()
                                .holdKey(HoldKey.RUN)
                                .forward(MotionCommand.WALK_FORWARD)));

        var state =
                ((MovementKind.Interpreted) bob.take().only(UpdateMovement.class).data().movement())
                        .state();
        assertThat(state.forward()).isEqualTo(MotionCommand.RUN_FORWARD);
        assertThat(state.forwardSpeed()).isCloseTo((11f * 65 / 265 + 4) / 4, within(0.001f));
    }

    @Test
    void aPickUpOutOfReachWaitsForTheClientToWalk() {
        var gem = control.place("Garnet", alice.ahead(9));

        var movement =
                alice.act(new MoveItem(gem, alice.guid(), 0), 3)
                        .take()
                        .only(UpdateMovement.class)
                        .data()
                        .movement();
        assertThat(movement).isInstanceOf(MovementKind.MoveToObject.class);
        assertThat(playground.truth(gem).container()).isEmpty();

        alice.stepTo(gem);
        playground.pass(1);
        assertThat(playground.truth(gem).container()).contains(alice.guid());
    }

    @Test
    void aMoveToIsCancelledByKeysAndGivenUpAfterFifteenSeconds() {
        var gem = control.place("Garnet", alice.ahead(9));
        var pickUp = new MoveItem(gem, alice.guid(), 0);
        var cancelled = new InventoryRefused(gem, WeenieError.ACTION_CANCELLED);

        assertThat(
                        alice.act(pickUp)
                                .act(keys(new RawMotionBuilder()))
                                .take()
                                .only(InventoryRefused.class))
                .isEqualTo(cancelled);
        assertThat(alice.act(pickUp, 14).take().all(InventoryRefused.class)).isEmpty();
        playground.pass(2);
        assertThat(alice.take().only(InventoryRefused.class)).isEqualTo(cancelled);
    }

    @Test
    void walkingThroughAPortalTakesIt() {
        control.place("Portal to the Dungeon", alice.ahead(2));

        assertThat(alice.stepTo(alice.ahead(5)).position()).isEqualTo(Dungeon.ARRIVAL);
    }

    @Test
    void eachTenAccountsHaveAVillageOfTheirOwnAndPortalsLeadBackToIt() {
        IntStream.range(1, 10).forEach(number -> playground.connect("bot" + number));
        var eleventh = playground.enter("bot10");
        var twelfth = playground.enter("bot11");
        var home = eleventh.position();

        assertThat(control.knownTo(eleventh.guid()))
                .extracting(TrueObject::guid)
                .contains(twelfth.guid())
                .doesNotContain(alice.guid());
        assertThat(control.knownTo(eleventh.guid()))
                .filteredOn(thing -> thing.position().isPresent())
                .hasSizeGreaterThan(60);

        control.teleport(eleventh.guid(), Outpost.ARRIVAL);
        var portal = eleventh.find("Portal to the Village");
        assertThat(eleventh.act(new LoginComplete()).stepTo(portal).act(new Use(portal)).position())
                .isEqualTo(home);
    }

    private MoveToState keys(RawMotionBuilder motion) {
        return new MoveToState(
                motion.actions(List.of()).build(),
                alice.position(),
                ReportStamps.of(Stamps.ZERO),
                MoveToState.GROUNDED);
    }
}
