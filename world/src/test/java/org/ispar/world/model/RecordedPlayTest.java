package org.ispar.world.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CombatMode;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.protocol.message.vendor.Sell;
import org.ispar.world.Event;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.EnchantmentAdded;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectMoved;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.ObjectUpdated;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.events.TradeChanged;
import org.ispar.world.testing.Playback;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The player and the events, as the real server's sessions give them. */
class RecordedPlayTest {
    static Stream<RecordedSession> played() {
        return RecordedSession.all().stream()
                .filter(session -> !session.truth().path("checkpoints").isEmpty());
    }

    @ParameterizedTest
    @MethodSource("played")
    void thePlayersFiguresAreTheServersAtEveryCheckpoint(RecordedSession session) {
        var world = new World(WorldSetup.forReplay(), 0);
        var messages = new ArrayDeque<>(Playback.of(session));
        for (var checkpoint : session.truth().get("checkpoints")) {
            while (!messages.isEmpty()
                    && messages.peek().nanos() <= checkpoint.get("until").asDouble() * 1e9) {
                messages.poll().applyTo(world);
            }

            var player = world.snapshot().player();
            var truth = checkpoint.get("vitals");
            assertThat(
                            List.of(
                                    player.health().current(),
                                    player.health().maximum(),
                                    player.level(),
                                    player.totalExperience()))
                    .as("after %s", checkpoint.get("after"))
                    .containsExactly(
                            truth.get("health").asInt(),
                            truth.get("maxHealth").asInt(),
                            truth.get("level").asInt(),
                            truth.get("xp").asLong());
        }
        assertThat(world.failures()).isZero();
    }

    @ParameterizedTest
    @MethodSource("played")
    void everyObjectThatIsAddedIsRemovedOnceAndBothTablesGoTogether(RecordedSession session) {
        var known = new HashSet<ObjectGuid>();
        for (var event : eventsOf(session.name(), Event.class)) {
            switch (event) {
                case ObjectAdded added -> assertThat(known.add(added.guid())).isTrue();
                case ObjectRemoved removed -> assertThat(known.remove(removed.guid())).isTrue();
                default -> {}
            }
            assertThat(event.world().objects().size()).isEqualTo(event.world().entities().size());
        }
        assertThat(known).isEmpty();
    }

    @Test
    void anItemOfThePlayersIsWithoutAHolderOnlyWhenItIsDropped() {
        var loosed =
                eventsOf("inventory", ObjectMoved.class).stream()
                        .filter(move ->
                                move.after().container().isEmpty()
                                        && move.after().wielder().isEmpty());
        var drops =
                Playback.of(new RecordedSession("inventory")).stream()
                        .flatMap(played ->
                                played.message() instanceof EventMessage(_, _, PutInWorld drop)
                                        ? Stream.of(drop.item())
                                        : Stream.empty());

        assertThat(drops.toList()).containsSubsequence(loosed.map(ObjectMoved::guid).toList());
    }

    @Test
    void aFightIsToldBlowByBlow() {
        var counts = new RecordedSession("combat").truth().get("gameEventCounts");

        assertThat(eventsOf("combat", CreatureKilled.class)).hasSize(counts.get("0x01AD").asInt());
        assertThat(eventsOf("combat", DamageDealt.class))
                .hasSize(counts.get("0x01B1").asInt())
                .allMatch(hit -> hit.amount() > 0);
        assertThat(eventsOf("combat", DamageTaken.class)).hasSize(counts.get("0x01B2").asInt());
        assertThat(eventsOf("combat", AttackEvaded.class))
                .hasSize(counts.get("0x01B4").asInt())
                .allMatch(AttackEvaded::playerEvaded);
        assertThat(eventsOf("combat", EnchantmentAdded.class).getLast().world().player().vitae())
                .isEqualTo(0.95f);
        assertThat(eventsOf("combat", ObjectUpdated.class))
                .extracting(event -> event.world().player().combatMode())
                .contains(CombatMode.MELEE, CombatMode.MISSILE, CombatMode.MAGIC);
    }

    @Test
    void aDeathThatTheServerDoesNotAnnounceIsStillAnEvent() {
        assertThat(eventsOf("combat", PlayerDied.class))
                .singleElement()
                .extracting(death -> death.world().player().health().current())
                .isEqualTo(0);
    }

    @Test
    void aShopsPricesAreWhatTheServerCharges() {
        var listings = eventsOf("town", ShopChanged.class).stream().map(Event::world).toList();
        var actions =
                Playback.of(new RecordedSession("town")).stream().map(Playback::message).toList();
        var bought =
                actions.stream()
                        .flatMap(sent ->
                                sent instanceof ActionMessage(_, Buy buy)
                                        ? buy.items().stream()
                                        : Stream.empty())
                        .findFirst()
                        .orElseThrow();
        var sold =
                actions.stream()
                        .flatMap(sent ->
                                sent instanceof ActionMessage(_, Sell sell)
                                        ? sell.items().stream()
                                        : Stream.empty())
                        .findFirst()
                        .orElseThrow();
        var first = listings.getFirst();
        var shop = first.player().shop().orElseThrow();

        long price =
                shop.wares().stream()
                        .filter(ware -> ware.item().guid().equals(bought.guid()))
                        .findFirst()
                        .orElseThrow()
                        .price(bought.amount());
        long offer = shop.offerFor(first.object(sold.guid()).orElseThrow()).orElseThrow();

        long purse = first.player().pyreals();
        assertThat(
                        eventsOf("town", ObjectUpdated.class).stream()
                                .map(event -> event.world().player().pyreals())
                                .distinct())
                .containsExactly(purse, purse - price, purse - price + offer);
    }

    @Test
    void eachSideOfATradeKnowsItsPartner() {
        var one = eventsOf("social", TradeChanged.class).getFirst();
        var other = eventsOf("social-other", TradeChanged.class).getFirst();

        assertThat(one.after().orElseThrow().partner()).isEqualTo(other.world().player().guid());
        assertThat(other.after().orElseThrow().partner()).isEqualTo(one.world().player().guid());
    }

    @Test
    void anAllegianceIsKnownOnceItIsSworn() {
        var player = eventsOf("allegiance", LeftWorld.class).getFirst().before().player();

        var allegiance = player.allegiance().orElseThrow();
        assertThat(allegiance.monarch().guid()).isEqualTo(player.guid());
        assertThat(allegiance.patron()).isEmpty();
        assertThat(allegiance.vassals()).hasSize(1);
    }

    private static <E extends Event> List<E> eventsOf(String session, Class<E> type) {
        var events = new ArrayList<Event>();
        var world = new World(WorldSetup.forReplay().withHistory(1 << 20), 0);
        world.listen(events::add);
        Playback.of(new RecordedSession(session)).forEach(message -> message.applyTo(world));
        assertThat(world.failures()).isZero();
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
