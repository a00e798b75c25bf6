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
import org.ispar.practice.scene.Scene;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.truth.Counters;
import org.ispar.practice.truth.Player;
import org.ispar.practice.truth.Thing;
import org.jspecify.annotations.Nullable;

/**
 * What moving any thing involves: the checks on both ends, bending down, and setting it on the
 * ground.
 */
public final class Handling {
    private static final Duration BEND_TIME = Duration.ofMillis(400);

    /** As on ACE, so that litter can't pile up. */
    private static final Duration LITTER_TIME = Duration.ofMinutes(5);

    /** Within the player's own radius, so never inside a wall. */
    private static final Vector3 AT_THE_FEET = new Vector3(0, 0.35f, 0);

    private final Scene scene;
    private final Approaches approaches;
    private final Map<Thing, Long> droppedAtNanos = new HashMap<>();

    public Handling(Scene scene, Approaches approaches) {
        this.scene = scene;
        this.approaches = approaches;
    }

    /** Why the player can't take so much of a thing from where it is. */
    static @Nullable Refusal whyNotTake(Player player, Thing item, int amount) {
        if (!item.kind().isItem()) {
            return Refusal.STUCK;
        }
        if (player.isTrading(item)) {
            return Refusal.IN_TRADE;
        }
        return player.owns(item) || player.canLift((long) item.burden() * amount / item.stackSize())
                ? null
                : Refusal.TOO_HEAVY;
    }

    /** Why a thing can't go into a container, whatever room there is. */
    static @Nullable Refusal whyNotPut(Player player, Thing item, Thing container) {
        var root = container.root();
        if (container.itemCapacity() == 0
                || root.kind() == Kind.CORPSE
                || (root instanceof Player && !root.equals(player))) {
            return Refusal.saying("You cannot put " + item.name() + " in that.");
        }
        if (item.equals(container)) {
            return Refusal.SILENT;
        }
        if (root.equals(player)) {
            return player.offered().contains(container) ? Refusal.IN_TRADE : null;
        }
        if (!root.equals(player.viewing())) {
            return Refusal.of(WeenieError.THE_CONTAINER_IS_CLOSED);
        }
        return player.owns(item) && item.isAttuned() ? Refusal.ATTUNED : null;
    }

    static @Nullable Refusal whyNotPartWith(Player player, Thing item) {
        if (item.isAttuned()) {
            return Refusal.ATTUNED;
        }
        return player.isTrading(item) ? Refusal.IN_TRADE : null;
    }

    static Refusal noRoom(Thing item) {
        return Refusal.saying("Unable to put " + item.name() + " into container");
    }

    /**
     * Does something between two places: at once within the player's own packs, and otherwise after
     * going there and bending down. The world may change meanwhile, so the check is made again.
     */
    void between(
            Player player,
            Thing item,
            Thing other,
            Supplier<@Nullable Refusal> check,
            Runnable work) {
        if (Refusal.sent(player.isBusy() ? Refusal.BUSY : check.get(), player, item.guid())) {
            return;
        }
        var away = item.root().equals(player) ? other.root() : item.root();
        if (away.equals(player)) {
            work.run();
            return;
        }
        Supplier<@Nullable Refusal> again =
                () ->
                        isThere(player, item) && isThere(player, other)
                                ? check.get()
                                : Refusal.CANCELLED;
        approaches.reach(
                player,
                away,
                () -> {
                    bend(player);
                    scene.occupy(player, BEND_TIME, () -> finish(player, item, again, work));
                },
                () -> Refusal.CANCELLED.send(player, item.guid()));
    }

    /** Bends to set something down. That doesn't make a player busy: ACE lets two drops overlap. */
    void downwards(Player player, Thing item, Supplier<@Nullable Refusal> check, Runnable work) {
        if (!Refusal.sent(player.isBusy() ? Refusal.BUSY : check.get(), player, item.guid())) {
            bend(player);
            scene.later(
                    player,
                    BEND_TIME,
                    () ->
                            finish(
                                    player,
                                    item,
                                    () -> player.owns(item) ? check.get() : Refusal.CANCELLED,
                                    work));
        }
    }

    /** Ends a bend, with the sound of what was done. */
    static void straighten(Player player, Sound sound) {
        Announce.sound(player, sound);
        Announce.rest(player);
    }

    void setDown(Player player, Thing item) {
        var at = player.position();
        item.counters().next(Counters.Of.POSITION);
        scene.sight().place(item, at.movedBy(at.rotation().rotate(AT_THE_FEET)));
        Announce.position(item);
        Announce.state(item);
        long now = scene.schedule().nowNanos();
        droppedAtNanos.put(item, now);
        scene.schedule()
                .after(
                        LITTER_TIME,
                        () -> {
                            if (droppedAtNanos.remove(item, now) && item.isInWorld()) {
                                scene.sight().destroy(item);
                            }
                        });
    }

    private boolean isThere(Player player, Thing thing) {
        return scene.accessible(player, thing.guid()) != null;
    }

    private static void bend(Player player) {
        Announce.position(player);
        Announce.motion(player, MotionCommand.PICKUP);
    }

    private static void finish(
            Player player, Thing item, Supplier<@Nullable Refusal> check, Runnable work) {
        if (Refusal.sent(player.isAlive() ? check.get() : Refusal.CANCELLED, player, item.guid())) {
            Announce.rest(player);
        } else {
            work.run();
        }
    }
}
