package org.ispar.practice.items;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StampCounters;
import org.ispar.practice.truth.Thing;
import org.jspecify.annotations.Nullable;

/**
 * What moving any thing involves: the checks on both ends, bending down, and setting it on the
 * ground.
 */
public final class MoveChecks {
    private static final Duration BEND_TIME = Duration.ofMillis(400);

    /** As on ACE, so that litter can't pile up. */
    private static final Duration LITTER_TIME = Duration.ofMinutes(5);

    /** Within the player's own radius, so never inside a wall. */
    private static final Vector3 AT_THE_FEET = new Vector3(0, 0.35f, 0);

    private final GameWorld world;
    private final Approaches approaches;
    private final Map<Thing, Long> droppedAtNanos = new HashMap<>();

    public MoveChecks(GameWorld world, Approaches approaches) {
        this.world = world;
        this.approaches = approaches;
    }

    /** Why the player can't take so much of a thing from where it is. */
    static @Nullable MoveRefusal whyNotTake(ServerPlayer player, Thing item, int amount) {
        if (!item.kind().isItem()) {
            return MoveRefusal.STUCK;
        }
        if (player.isTrading(item)) {
            return MoveRefusal.IN_TRADE;
        }
        return player.owns(item) || player.canLift((long) item.burden() * amount / item.stackSize())
                ? null
                : MoveRefusal.TOO_HEAVY;
    }

    /** Why a thing can't go into a container, whatever room there is. */
    static @Nullable MoveRefusal whyNotPut(ServerPlayer player, Thing item, Thing container) {
        var root = container.root();
        if (container.itemCapacity() == 0
                || root.kind() == Kind.CORPSE
                || (root instanceof ServerPlayer && !root.equals(player))) {
            return MoveRefusal.saying("You cannot put " + item.name() + " in that.");
        }
        if (item.equals(container)) {
            return MoveRefusal.SILENT;
        }
        if (root.equals(player)) {
            return player.offered().contains(container) ? MoveRefusal.IN_TRADE : null;
        }
        if (!root.equals(player.viewing())) {
            return MoveRefusal.of(WeenieError.THE_CONTAINER_IS_CLOSED);
        }
        return player.owns(item) && item.isAttuned() ? MoveRefusal.ATTUNED : null;
    }

    static @Nullable MoveRefusal whyNotPartWith(ServerPlayer player, Thing item) {
        if (item.isAttuned()) {
            return MoveRefusal.ATTUNED;
        }
        return player.isTrading(item) ? MoveRefusal.IN_TRADE : null;
    }

    static MoveRefusal noRoom(Thing item) {
        return MoveRefusal.saying("Unable to put " + item.name() + " into container");
    }

    /**
     * Does something between two places: at once within the player's own packs, and otherwise after
     * going there and bending down. The world may change meanwhile, so the check is made again.
     */
    void between(
            ServerPlayer player,
            Thing item,
            Thing other,
            Supplier<@Nullable MoveRefusal> check,
            Runnable work) {
        if (MoveRefusal.sent(
                player.isBusy() ? MoveRefusal.BUSY : check.get(), player, item.guid())) {
            return;
        }
        var away = item.root().equals(player) ? other.root() : item.root();
        if (away.equals(player)) {
            work.run();
            return;
        }
        Supplier<@Nullable MoveRefusal> again =
                () ->
                        isThere(player, item) && isThere(player, other)
                                ? check.get()
                                : MoveRefusal.CANCELLED;
        approaches.reach(
                player,
                away,
                () -> {
                    bend(player);
                    world.keepBusy(player, BEND_TIME, () -> finish(player, item, again, work));
                },
                () -> MoveRefusal.CANCELLED.send(player, item.guid()));
    }

    /** Bends to set something down. That doesn't make a player busy: ACE lets two drops overlap. */
    void bendDown(
            ServerPlayer player, Thing item, Supplier<@Nullable MoveRefusal> check, Runnable work) {
        if (!MoveRefusal.sent(
                player.isBusy() ? MoveRefusal.BUSY : check.get(), player, item.guid())) {
            bend(player);
            world.later(
                    player,
                    BEND_TIME,
                    () ->
                            finish(
                                    player,
                                    item,
                                    () -> player.owns(item) ? check.get() : MoveRefusal.CANCELLED,
                                    work));
        }
    }

    /** Stands the player up again, and plays the sound of the move. */
    static void standUp(ServerPlayer player, Sound sound) {
        Announce.sound(player, sound);
        Announce.rest(player);
    }

    void setDown(ServerPlayer player, Thing item) {
        var at = player.position();
        item.counters().next(StampCounters.Of.POSITION);
        world.visibility().place(item, at.movedBy(at.rotation().rotate(AT_THE_FEET)));
        Announce.position(item);
        Announce.state(item);
        long now = world.schedule().nowNanos();
        droppedAtNanos.put(item, now);
        world.schedule()
                .after(
                        LITTER_TIME,
                        () -> {
                            if (droppedAtNanos.remove(item, now) && item.isInWorld()) {
                                world.visibility().destroy(item);
                            }
                        });
    }

    private boolean isThere(ServerPlayer player, Thing thing) {
        return world.accessible(player, thing.guid()) != null;
    }

    private static void bend(ServerPlayer player) {
        Announce.position(player);
        Announce.motion(player, MotionCommand.PICKUP);
    }

    private static void finish(
            ServerPlayer player, Thing item, Supplier<@Nullable MoveRefusal> check, Runnable work) {
        if (MoveRefusal.sent(
                player.isAlive() ? check.get() : MoveRefusal.CANCELLED, player, item.guid())) {
            Announce.rest(player);
        } else {
            work.run();
        }
    }
}
