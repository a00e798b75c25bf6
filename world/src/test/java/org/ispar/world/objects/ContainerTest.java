package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.APPLE;
import static org.ispar.world.testing.Item.CHEST;
import static org.ispar.world.testing.Item.GEM;
import static org.ispar.world.testing.Item.PACK;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.RAT;
import static org.ispar.world.testing.Item.STRANGER;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.apple;
import static org.ispar.world.testing.Item.chest;
import static org.ispar.world.testing.Item.container;
import static org.ispar.world.testing.Item.gem;
import static org.ispar.world.testing.Item.item;
import static org.ispar.world.testing.Item.pack;
import static org.ispar.world.testing.Item.rat;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.Says.listed;
import static org.ispar.world.testing.Says.put;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.inventory.CloseContainer;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.property.PublicUpdateGuid;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.world.Event;
import org.ispar.world.events.ContainerClosed;
import org.ispar.world.events.ContainerOpened;
import org.ispar.world.events.MoveRefused;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectMoved;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.objects.table.ClientObjectTable;
import org.junit.jupiter.api.Test;

class ContainerTest {
    @Test
    void contentsStayInSlotOrderThroughAddsMovesAndRemovals() {
        var world = worldWith(sword().in(PLAYER), apple().in(PLAYER), gem().in(PLAYER));
        assertThat(world.items(PLAYER)).containsExactly(SWORD, APPLE, GEM);

        assertThat(world.hear(put(SWORD, PLAYER, 1)).items(PLAYER))
                .containsExactly(APPLE, SWORD, GEM);
        assertThat(world.hear(put(APPLE, PLAYER, 99)).items(PLAYER))
                .containsExactly(SWORD, GEM, APPLE);
        assertThat(world.hear(deleted(GEM)).items(PLAYER)).containsExactly(SWORD, APPLE);
        assertThat(world.events(ObjectMoved.class))
                .extracting(ObjectMoved::guid)
                .containsExactly(SWORD, APPLE);
    }

    @Test
    void itemsAndSideSlotsAreListedApartAndTwoDeep() {
        var focus = new ObjectGuid(0x8000_0100);
        var world =
                worldWith(
                        pack().in(PLAYER),
                        sword().in(PLAYER),
                        apple().in(PACK),
                        item(focus, "Focus")
                                .in(PLAYER)
                                .with(weenie ->
                                        weenie.objectFlags(ObjectFlags.REQUIRES_PACK_SLOT)));

        assertThat(world.now().contents(PLAYER).items())
                .extracting(ClientObject::guid)
                .containsExactly(SWORD);
        assertThat(world.now().contents(PLAYER).packs())
                .extracting(ClientObject::guid)
                .containsExactly(PACK, focus);
        assertThat(world.now().inventory())
                .extracting(ClientObject::guid)
                .containsExactly(SWORD, PACK, APPLE, focus);
        assertThat(world.now().isCarried(APPLE)).isTrue();
    }

    @Test
    void equipmentIsFoundByWielderAndLocation() {
        var world = worldWith(sword().in(PLAYER), rat(), gem().wieldedBy(RAT, EquipMask.HELD));

        world.hear(new Wield(SWORD, EquipMask.MELEE_WEAPON));

        assertThat(world.items(PLAYER)).isEmpty();
        assertThat(world.now().equipped(EquipMask.ANY_HAND))
                .map(ClientObject::guid)
                .contains(SWORD);
        assertThat(world.now().equipped(EquipMask.SHIELD)).isEmpty();
        assertThat(world.now().equipment(RAT)).extracting(ClientObject::guid).containsExactly(GEM);
        var moved = world.onlyEvent(ObjectMoved.class);
        assertThat(moved.before().container()).contains(PLAYER);
        assertThat(moved.after().container()).isEmpty();
        assertThat(moved.after().wielder()).contains(PLAYER);
    }

    @Test
    void anItemThatIsPutAwayOrDroppedIsNoLongerWielded() {
        for (var move : List.of(put(SWORD, PLAYER, 0), new PutInWorld(SWORD))) {
            var world = worldWith(sword().wieldedBy(PLAYER, EquipMask.MELEE_WEAPON), move);

            assertThat(world.now().equipment()).isEmpty();
            assertThat(world.object(SWORD).wielder()).isEmpty();
            assertThat(world.object(SWORD).equippedAt()).isEqualTo(EquipMask.NONE);
        }
    }

    @Test
    void aPlacementThatPrecedesItsCreateIsKept() {
        var world = worldWith(sword().in(PLAYER)).hear(put(APPLE, PLAYER, 0));
        assertThat(world.now().inventory()).hasSize(1);

        world.hear(apple().in(PLAYER));

        assertThat(world.now().inventory())
                .extracting(ClientObject::guid)
                .containsExactly(APPLE, SWORD);
        assertThat(world.events(Event.class)).singleElement().isInstanceOf(ObjectAdded.class);
    }

    @Test
    void aChildMayComeBeforeItsContainer() {
        assertThat(worldWith(apple().in(PACK), pack().in(PLAYER)).now().inventory())
                .extracting(ClientObject::guid)
                .containsExactly(PACK, APPLE);
    }

    @Test
    void aPackThatWasPlacedByAPropertyFindsTheSideSlotsOnceItIsDescribed() {
        var world =
                worldWith(
                        new PublicUpdateGuid(0, PACK, GuidProperty.CONTAINER, PLAYER),
                        pack().in(PLAYER));

        assertThat(world.items(PLAYER)).isEmpty();
        assertThat(world.packs(PLAYER)).containsExactly(PACK);
    }

    @Test
    void aCycleIsRefusedAndRecorded() {
        var world = worldWith(pack().in(PLAYER), container(GEM, "Pouch").in(PACK));
        var before = world.now().index();

        world.hear(put(PACK, GEM, 0), put(PACK, PACK, 0), listed(GEM, PACK), pack().in(GEM));

        assertThat(world.now().index().sortedRows()).isEqualTo(before.sortedRows());
        assertThat(world.packs(PLAYER)).containsExactly(PACK);
        assertThat(world.history(PACK)).contains("ignored: it would be inside itself");
    }

    @Test
    void aListingGivesTheWholeContentsInOrder() {
        var world = worldWith(chest(), sword().in(CHEST), apple().in(CHEST), gem().in(PLAYER));

        world.hear(listed(CHEST, GEM, APPLE, GEM));

        assertThat(world.items(CHEST)).containsExactly(GEM, APPLE);
        assertThat(world.items(PLAYER)).isEmpty();
        assertThat(world.object(SWORD).container()).isEmpty();
    }

    @Test
    void propertyUpdatesOfTheHolderAgreeWithTheEventsAndNeverShowTheItemNowhere() {
        var world = worldWith(sword().in(PLAYER), apple().in(PLAYER));

        world.hear(new PublicUpdateGuid(0, SWORD, GuidProperty.CONTAINER, ObjectGuid.NONE));
        assertThat(world.now().isCarried(SWORD)).isTrue();
        world.hear(
                        new PublicUpdateGuid(0, SWORD, GuidProperty.WIELDER, PLAYER),
                        new PublicUpdateInt(
                                0,
                                SWORD,
                                IntProperty.CURRENT_WIELDED_LOCATION,
                                EquipMask.MELEE_WEAPON.value()),
                        new Wield(SWORD, EquipMask.MELEE_WEAPON))
                .pass(5);
        assertThat(world.object(SWORD).equippedAt()).isEqualTo(EquipMask.MELEE_WEAPON);

        world.hear(
                        put(SWORD, PLAYER, 0),
                        new PublicUpdateGuid(1, SWORD, GuidProperty.WIELDER, ObjectGuid.NONE),
                        new PublicUpdateGuid(1, SWORD, GuidProperty.CONTAINER, PLAYER))
                .pass(5);
        assertThat(world.items(PLAYER)).containsExactly(SWORD, APPLE);
    }

    @Test
    void aClearedHolderThatNothingFollowsIsObeyed() {
        var world = worldWith(sword().in(PLAYER), rat(), gem().wieldedBy(RAT, EquipMask.HELD));

        world.hear(
                new PublicUpdateGuid(0, SWORD, GuidProperty.CONTAINER, ObjectGuid.NONE),
                new PublicUpdateGuid(0, GEM, GuidProperty.WIELDER, ObjectGuid.NONE));

        assertThat(world.now().equipment(RAT)).isEmpty();
        assertThat(world.model.nextDeadlineNanos()).isEqualTo(world.nowNanos() + 500_000_000);
        assertThat(world.pass(0.5).items(PLAYER)).isEmpty();
    }

    @Test
    void anItemThatIsCreatedOnTheGroundIsNoLongerInItsChest() {
        assertThat(worldWith(chest(), sword().in(CHEST), sword().at(3)).items(CHEST)).isEmpty();
    }

    @Test
    void aRemovalFromTheInventoryEndsTheObjectUntilACreateBringsItBack() {
        var world = worldWith(apple().in(PLAYER), put(GEM, PLAYER, 0));

        world.hear(new InventoryRemoveObject(APPLE), new InventoryRemoveObject(GEM));

        assertThat(world.items(PLAYER)).isEmpty();
        assertThat(world.onlyEvent(ObjectRemoved.class).reason()).isEqualTo(RemovalReason.TAKEN);
        assertThat(world.hear(apple().in(PLAYER)).items(PLAYER)).containsExactly(APPLE);
    }

    @Test
    void aRefusedMoveChangesNothingAndIsTold() {
        var world =
                worldWith(sword().in(PLAYER)).hear(new InventoryRefused(SWORD, WeenieError.of(0)));

        assertThat(world.items(PLAYER)).containsExactly(SWORD);
        assertThat(world.onlyEvent(MoveRefused.class).guid()).isEqualTo(SWORD);
        assertThat(world.onlyEvent(MoveRefused.class).error()).isEmpty();
    }

    @Test
    void aRefusedMoveTellsTheServersCode() {
        var world =
                worldWith(sword().in(PLAYER)).hear(new InventoryRefused(SWORD, WeenieError.STUCK));

        assertThat(world.onlyEvent(MoveRefused.class).error()).contains(WeenieError.STUCK);
    }

    @Test
    void aContainersValueDoesNotFollowItsContents() {
        assertThat(
                        worldWith(
                                        pack().in(PLAYER).with(weenie -> weenie.value(65)),
                                        sword().in(PACK))
                                .object(PACK)
                                .value())
                .isEqualTo(65);
    }

    @Test
    void whatIsInTheOpenContainerIsKeptAndWhatIsLeftInAClosedOneIsPruned() {
        var world =
                worldWith(chest())
                        .hear(
                                new ViewContents(
                                        CHEST, List.of(new ContentEntry(PACK, SlotKind.PACK))),
                                listed(PACK, APPLE),
                                pack().in(CHEST),
                                apple().in(PACK));
        assertThat(world.pass(100).player().openContainer()).contains(CHEST);
        assertThat(world.onlyEvent(ContainerOpened.class).guid()).isEqualTo(CHEST);

        assertThat(world.hear(new CloseContainer(CHEST)).pass(24.9).now().object(APPLE))
                .isPresent();

        assertThat(world.pass(5).now().objects())
                .extracting(ClientObject::guid)
                .containsExactly(PLAYER, CHEST);
        assertThat(world.now().index().holders().size()).isZero();
        assertThat(world.onlyEvent(ContainerClosed.class).guid()).isEqualTo(CHEST);
    }

    @Test
    void theListingOfAPackThatIsBeingGivenOpensNothing() {
        var world =
                worldWith(chest(), listed(CHEST))
                        .hear(
                                listed(PACK, APPLE),
                                new PutInContainer(PACK, PLAYER, 0, SlotKind.PACK));

        assertThat(world.player().openContainer()).contains(CHEST);
    }

    @Test
    void aCorpseThatDecaysWhileOpenIsClosed() {
        var world =
                worldWith(chest(), listed(CHEST, APPLE), apple().in(CHEST)).hear(deleted(CHEST));

        assertThat(world.player().openContainer()).isEmpty();
        assertThat(world.pass(30).now().object(APPLE)).isEmpty();
    }

    @Test
    void aSoldItemIsPrunedFromItsVendor() {
        var world = worldWith(rat(), sword().in(PLAYER)).hear(put(SWORD, RAT, 0)).pass(30);

        assertThat(world.onlyEvent(ObjectRemoved.class))
                .extracting(ObjectRemoved::guid, ObjectRemoved::reason)
                .containsExactly(SWORD, RemovalReason.PRUNED);
    }

    @Test
    void aPlacementWhoseCreateNeverComesExpiresUnlessItIsThePlayers() {
        var world = worldWith(put(SWORD, STRANGER, 0), put(APPLE, PLAYER, 0));

        assertThat(world.pass(24.9).items(STRANGER)).containsExactly(SWORD);
        assertThat(world.pass(1e8).items(STRANGER)).isEmpty();
        assertThat(world.items(PLAYER)).containsExactly(APPLE);
    }

    @Test
    void anItemThatIsRemadeGoesToTheFirstSlot() {
        var world = worldWith(apple().in(PLAYER), gem().in(PLAYER), sword().in(PLAYER));

        assertThat(world.hear(sword().in(PLAYER).recreate()).items(PLAYER))
                .containsExactly(SWORD, APPLE, GEM);
    }

    @Test
    void theKindThatTheServerListsBeatsAnItemsCapacityInEitherOrder() {
        var quiver = container(GEM, "Quiver").in(PLAYER);

        assertThat(worldWith(listed(PLAYER, GEM), quiver).items(PLAYER)).containsExactly(GEM);
        assertThat(worldWith(quiver, listed(PLAYER, GEM)).items(PLAYER)).containsExactly(GEM);
    }

    @Test
    void aContainerAndTheUndescribedAreBounded() {
        var world = worldWith();
        for (int i = 0; i < ClientObjectTable.MAX_UNDESCRIBED + 100; i++) {
            world.hear(
                    put(new ObjectGuid(0x9000_0000 + i), STRANGER, 0),
                    new PublicUpdateInt(0, new ObjectGuid(0x9000_0000 + i), IntProperty.VALUE, 1));
        }

        assertThat(world.items(STRANGER).size())
                .isBetween(ClientObjectTable.MAX_HELD - 1, ClientObjectTable.MAX_HELD);
        assertThat(world.pass(0).now().index().rows().size())
                .isEqualTo(ClientObjectTable.MAX_UNDESCRIBED + 1);
    }
}
