package org.ispar.practice.rules;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.space.Position;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.PhysicsDescriptions;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ObjectRegistry;
import org.ispar.practice.truth.Schedule;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;

/**
 * Which objects each player's client has been sent. Nothing is deleted for going out of sight: the
 * server forgets it when the client does, and creates it anew on return.
 */
public final class Visibility {
    private static final float CREATE_METRES = 112.5f;
    private static final Duration MEMORY = Duration.ofSeconds(25);

    private record WatchedThing(ServerPlayer player, Thing thing) {}

    private final ObjectRegistry registry;
    private final Schedule schedule;
    private final Map<WatchedThing, Long> lostAtNanos = new HashMap<>();

    Visibility(ObjectRegistry registry, Schedule schedule) {
        this.registry = registry;
        this.schedule = schedule;
    }

    /** Puts a thing in the world or moves it, and creates it for those who now first see it. */
    public void place(Thing thing, Position position) {
        boolean crossed =
                !thing.isInWorld()
                        || !thing.position().cell().landblock().equals(position.cell().landblock());
        registry.putInWorld(thing, position);
        if (crossed) {
            thing.watchers().forEach(watcher -> reconsider(watcher, thing));
        }
        registry.playersAround(position).forEach(player -> notice(player, thing));
        if (thing instanceof ServerPlayer player) {
            if (crossed) {
                player.known().forEach(known -> reconsider(player, known));
            }
            registry.thingsAround(position).forEach(other -> notice(player, other));
        }
    }

    /**
     * Takes a thing out of the world, if it is there. Returns those who knew of it, yet to be told.
     */
    public List<ServerPlayer> takeOutOfWorld(Thing thing) {
        var watchers = List.copyOf(thing.watchers());
        watchers.forEach(watcher -> forget(watcher, thing));
        registry.takeOutOfWorld(thing);
        return watchers;
    }

    /** Deletes a thing that stands in the world, for good. */
    public void destroy(Thing thing) {
        Announce.to(takeOutOfWorld(thing), Announce.deletion(thing));
        registry.destroy(thing);
    }

    /** A player enters the world. It is sent itself and its possessions elsewhere. */
    public void open(ServerPlayer player) {
        player.known().add(player);
        player.watchers().add(player);
    }

    /** A player leaves the world: it and what it holds are deleted for the others. */
    public void close(ServerPlayer player) {
        List.copyOf(player.known()).forEach(thing -> forget(player, thing));
        var otherWatchers = takeOutOfWorld(player);
        Announce.to(otherWatchers, Announce.deletion(player));
        player.inHand().forEach(item -> Announce.to(otherWatchers, Announce.deletion(item)));
    }

    private void notice(ServerPlayer player, Thing thing) {
        if (player.known().contains(thing)) {
            return;
        }
        var way = player.position().offsetTo(thing.position());
        if (Math.hypot(way.x(), way.y()) <= CREATE_METRES) {
            player.known().add(thing);
            thing.watchers().add(player);
            player.send(PhysicsDescriptions.create(thing));
            if (thing instanceof Creature creature) {
                creature.inHand().forEach(item -> player.send(PhysicsDescriptions.create(item)));
            }
        }
    }

    /** Every cell of the dungeon sees every other, so the 3 × 3 landblocks decide there too. */
    private void reconsider(ServerPlayer player, Thing thing) {
        var watched = new WatchedThing(player, thing);
        long now = schedule.nowNanos();
        if (player.position().cell().landblock().stepsTo(thing.position().cell().landblock())
                <= 1) {
            lostAtNanos.remove(watched);
        } else if (lostAtNanos.putIfAbsent(watched, now) == null) {
            schedule.after(
                    MEMORY,
                    () -> {
                        if (lostAtNanos.remove(watched, now)) {
                            forget(player, thing);
                        }
                    });
        }
    }

    private void forget(ServerPlayer player, Thing thing) {
        player.known().remove(thing);
        thing.watchers().remove(player);
        lostAtNanos.remove(new WatchedThing(player, thing));
    }
}
