package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.runtime.Spots.CHEST;
import static org.ispar.world.runtime.Spots.OUTPOST;
import static org.ispar.world.runtime.Spots.PACK;
import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.core.wire.terms.TradeEnd;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.inventory.CloseContainer;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.trade.TradeClosed;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeSide;
import org.ispar.world.entities.Entity;
import org.ispar.world.events.EntityChanged;
import org.ispar.world.history.HistoryEntry;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.runtime.content.Landblock;
import org.ispar.world.runtime.content.LandblockLoader;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.view.Authority;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules that take both tables, and the real queue. */
class WholeWorldTest {
    private final List<String> trace = new ArrayList<>();
    private final FakePorts ports = new FakePorts(trace);
    private final World world =
            new World(
                    WorldSetup.forReplay()
                            .withHistory(WorldSetup.DEFAULT_HISTORY_BYTES)
                            .with(
                                    EntitySetup.forReplay()
                                            .with(ports.ports())
                                            .withContent(
                                                    Model::placeholder,
                                                    LandblockLoader.immediate(Landblock::blank))),
                    0);
    private long nowNanos;

    @BeforeEach
    void enter() {
        receive(new PlayerCreate(PLAYER), thing(PLAYER).at(SQUARE).create());
    }

    @AfterEach
    void noTurnFailed() {
        assertThat(world.failures()).isZero();
    }

    @Test
    void nestedHeterogeneousMessagesWaitInOneFifoUntilTheActiveOneReachesItsTail() {
        receive(thing(RAT).at(WELL).create());
        world.listen(event -> {
            if (event instanceof EntityChanged changed) {
                trace.add(changed.kind() + " " + event.world().object(RAT).orElseThrow().name());
            }
        });
        ports.during(
                "acquire RENDERER",
                () ->
                        receive(
                                thing(RAT).pushed(1, new Vector3(0, 0, 3)),
                                thing(RAT).told(1, TestMoves.RUN),
                                thing(RAT).delete()));
        trace.clear();

        receive(
                thing(RAT)
                        .stamp(Authority.APPEARANCE, 1)
                        .stamp(Authority.STATE, 1)
                        .wearing(TestThing.clothes(1))
                        .state(PhysicsState.GRAVITY)
                        .named("new")
                        .at(WELL)
                        .create());

        assertThat(trace)
                .filteredOn(call -> !call.startsWith("update"))
                .startsWith(
                        "acquire RENDERER",
                        "release RENDERER",
                        "APPEARANCE new",
                        "STATE new",
                        "VELOCITY new",
                        "MOTION new",
                        "release COLLISION");
        assertKnown(PLAYER);
    }

    @Test
    void whatThePlayerCarriesAtAnyDepthIsHeld() {
        receive(
                thing(SWORD).inside(PACK).create(),
                thing(PACK).inside(PLAYER).create(),
                thing(PLAYER).stamp(Authority.TELEPORT, 1).moved(1, OUTPOST));

        pass(1000);

        assertKnown(PLAYER, SWORD, PACK);
    }

    @Test
    void aSoldPackIsPrunedWithWhatIsInIt() {
        receive(
                thing(RAT).at(WELL).create(),
                thing(PACK).inside(PLAYER).create(),
                thing(SWORD).inside(PACK).create(),
                event(new PutInContainer(PACK, RAT, 0, SlotKind.PACK)));

        pass(25);
        assertKnown(PLAYER, RAT, SWORD, PACK);
        pass(5);
        assertKnown(PLAYER, RAT);
    }

    @Test
    void whatIsInTheOpenContainerIsHeldUntilItCloses() {
        receive(
                thing(CHEST).at(WELL).create(),
                event(new ViewContents(CHEST, List.of(new ContentEntry(SWORD, SlotKind.ITEM)))),
                thing(SWORD).inside(CHEST).create());
        pass(1000);
        assertKnown(PLAYER, SWORD, CHEST);

        receive(event(new CloseContainer(CHEST)));
        pass(30);
        assertKnown(PLAYER, CHEST);
    }

    @Test
    void whatWasLeftInACorpseIsPrunedOnceThatDecays() {
        receive(
                thing(CHEST).at(WELL).create(),
                event(new ViewContents(CHEST, List.of(new ContentEntry(SWORD, SlotKind.ITEM)))),
                thing(SWORD).inside(CHEST).create(),
                thing(CHEST).delete());

        pass(30);

        assertKnown(PLAYER);
    }

    @Test
    void whatIsInTheOpenTradeIsHeldUntilItCloses() {
        receive(
                thing(RAT).at(WELL).create(),
                event(new TradeRegistered(PLAYER, RAT, 0)),
                event(new TradeItemAdded(SWORD, TradeSide.PARTNER, 0)),
                thing(SWORD).inside(RAT).create());
        pass(1000);
        assertKnown(PLAYER, RAT, SWORD);

        receive(event(new TradeClosed(TradeEnd.NORMAL)));
        pass(30);
        assertKnown(PLAYER, RAT);
    }

    @Test
    void inventoryRemoveObjectEndsBothRecordsAndALaterCreateBringsThemBack() {
        receive(thing(SWORD).inside(PLAYER).create(), new InventoryRemoveObject(SWORD));
        assertKnown(PLAYER);

        receive(thing(SWORD).inside(PLAYER).create());
        assertKnown(PLAYER, SWORD);
    }

    @Test
    void whatIsIgnoredGoesInTheHistoryWithWhy() {
        receive(thing(RAT).at(WELL).create(), thing(RAT).moved(0, SQUARE));

        assertThat(world.history().of(RAT).getLast())
                .satisfies(entry -> {
                    assertThat(entry.kind()).isEqualTo(HistoryEntry.Kind.IGNORED);
                    assertThat(entry.text()).contains(IgnoreReason.STALE.why());
                });
    }

    @Test
    void logOffClearsBothTablesAndEveryPortAndAnotherCharacterMayEnter() {
        var other = new ObjectGuid(0x5000_0002);
        receive(thing(RAT).at(WELL).create(), new LoggedOff());
        assertKnown();
        assertThat(ports.open).isEmpty();

        receive(new PlayerCreate(other), thing(other).at(OUTPOST).create());
        assertKnown(other);
        assertThat(ports.open).hasSize(4);
    }

    private void assertKnown(ObjectGuid... guids) {
        assertThat(world.snapshot().objects())
                .extracting(ClientObject::guid)
                .containsExactlyInAnyOrder(guids);
        assertThat(world.snapshot().entities().all())
                .extracting(Entity::guid)
                .containsExactlyInAnyOrder(guids);
    }

    private void receive(ServerMessage... messages) {
        for (var message : messages) {
            world.apply(message, nowNanos);
        }
    }

    private void pass(long seconds) {
        nowNanos += seconds * 1_000_000_000L;
        world.advance(nowNanos);
    }

    private static EventMessage event(GameEvent event) {
        return new EventMessage(PLAYER, 0, event);
    }
}
