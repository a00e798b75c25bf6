package org.ispar.world.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.PLAYER;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.world.Event;
import org.ispar.world.history.HistoryEntry;
import org.ispar.world.model.Snapshot;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Player;

/** A world on a stepped clock, which keeps its events and fails the test if a turn throws. */
public final class TestWorld {
    public final World model;
    private final List<Event> events = new ArrayList<>();
    private long nowNanos = -7_000_000_000L;

    public TestWorld(WorldSetup setup) {
        model = new World(setup, nowNanos);
        model.listen(events::add);
    }

    public static TestWorld empty() {
        return new TestWorld(WorldSetup.forClient());
    }

    /** The player has entered, these messages have come, and their events are forgotten. */
    public static TestWorld worldWith(Object... messages) {
        return worldOf(Hero.hero()).hear(messages).forgetEvents();
    }

    public static TestWorld worldOf(Hero hero) {
        return empty().hear(hero, new PlayerCreate(PLAYER), Item.person(PLAYER, "Brenna").at(0))
                .forgetEvents();
    }

    /** Applies messages, game events, and the descriptions that builders stand for. */
    public TestWorld hear(Object... messages) {
        for (var message : messages) {
            model.apply(asMessage(message), nowNanos);
        }
        assertThat(model.failures()).as("turns that threw").isZero();
        return this;
    }

    public static ServerMessage asMessage(Object message) {
        return switch (message) {
            case Item item -> item.create();
            case Hero hero -> asMessage(hero.describe());
            case GameEvent event -> new EventMessage(PLAYER, 0, event);
            default -> (ServerMessage) message;
        };
    }

    public TestWorld send(GameAction... actions) {
        for (var action : actions) {
            model.applyOwn(new ActionMessage(0, action), nowNanos);
        }
        return hear();
    }

    public TestWorld pass(double seconds) {
        nowNanos += (long) (seconds * 1e9);
        model.advance(nowNanos);
        return hear();
    }

    public long nowNanos() {
        return nowNanos;
    }

    public Snapshot now() {
        return model.snapshot();
    }

    public Player player() {
        return now().player();
    }

    public ClientObject object(ObjectGuid guid) {
        return now().object(guid).orElseThrow();
    }

    public List<ObjectGuid> items(ObjectGuid container) {
        return now().index().holdings(container).items();
    }

    public List<ObjectGuid> packs(ObjectGuid container) {
        return now().index().holdings(container).packs();
    }

    public List<String> history(ObjectGuid guid) {
        return model.history().of(guid).stream().map(HistoryEntry::text).toList();
    }

    public <E extends Event> List<E> events(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public <E extends Event> E onlyEvent(Class<E> type) {
        assertThat(events(type)).hasSize(1);
        return events(type).getFirst();
    }

    public TestWorld forgetEvents() {
        events.clear();
        return this;
    }
}
