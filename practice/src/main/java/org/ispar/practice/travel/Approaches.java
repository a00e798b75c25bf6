package org.ispar.practice.travel;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.ispar.core.space.Position;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.MovementDescriptions;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;

/** Brings a player within reach of something. The server only asks; the client does the walking. */
public final class Approaches implements GameRule {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final float CHARGE_METRES = 15;

    /** A target that moves may come within reach with no word from the client. */
    private static final Duration CHECK_INTERVAL = Duration.ofMillis(250);

    /** The client stops at the very edge of its reach, as it calculates that. */
    private static final float LEEWAY_METRES = 0.25f;

    /** How near a charge aims for, and how near is near enough, since its target moves. */
    private static final float CHARGE_AIM_METRES = 0.6f;

    private static final float CHARGE_REACH_METRES = 2;

    private record Approach(
            Thing target,
            float reach,
            Position from,
            float maxMetres,
            long untilNanos,
            Runnable arrived,
            Runnable failed) {}

    private final GameWorld world;
    private final Map<ServerPlayer, Approach> underWay = new HashMap<>();

    public Approaches(GameWorld world) {
        this.world = world;
    }

    public static boolean canReach(ServerPlayer player, Thing target) {
        var root = target.root();
        return root.equals(player)
                || (root.isInWorld()
                        && player.gapTo(root) <= WeenieDescriptions.reach(root) + LEEWAY_METRES);
    }

    /** Goes to a thing, or to whatever it is in. Exactly one of the two callbacks runs. */
    public void reach(ServerPlayer player, Thing target, Runnable arrived, Runnable failed) {
        cancel(player);
        if (canReach(player, target)) {
            arrived.run();
        } else {
            float reach = WeenieDescriptions.reach(target.root());
            begin(
                    player,
                    new Approach(
                            target.root(),
                            reach + LEEWAY_METRES,
                            player.position(),
                            Float.MAX_VALUE,
                            deadline(),
                            arrived,
                            failed),
                    reach);
        }
    }

    /** The same, but a player who is already there first turns to it, which takes no time. */
    public void face(ServerPlayer player, Thing target, Runnable arrived, Runnable failed) {
        if (!target.root().equals(player) && canReach(player, target)) {
            cancel(player);
            Announce.turn(player, target.root());
            world.keepBusy(player, Duration.ZERO, () -> reach(player, target, arrived, failed));
        } else {
            reach(player, target, arrived, failed);
        }
    }

    /** Runs at an enemy. With the option for it, this fails by distance too. */
    public void charge(ServerPlayer player, Thing target, Runnable arrived, Runnable failed) {
        cancel(player);
        float most =
                player.hasOption(CharacterOption.USE_CHARGE_ATTACK)
                        ? CHARGE_METRES
                        : Float.MAX_VALUE;
        begin(
                player,
                new Approach(
                        target,
                        CHARGE_REACH_METRES,
                        player.position(),
                        most,
                        deadline(),
                        arrived,
                        failed),
                CHARGE_AIM_METRES);
    }

    public void cancel(ServerPlayer player) {
        var approach = underWay.remove(player);
        if (approach != null) {
            approach.failed().run();
        }
    }

    @Override
    public void moved(ServerPlayer player) {
        var approach = underWay.get(player);
        if (approach == null) {
            return;
        }
        if (!approach.target().isInWorld()
                || world.schedule().nowNanos() >= approach.untilNanos()) {
            cancel(player);
        } else if (player.gapTo(approach.target()) <= approach.reach()) {
            underWay.remove(player);
            approach.arrived().run();
        } else if (player.position().distanceTo(approach.from()) > approach.maxMetres()) {
            player.warn(WeenieError.YOU_CHARGED_TOO_FAR);
            cancel(player);
        }
    }

    @Override
    public void interrupted(ServerPlayer player) {
        cancel(player);
    }

    private long deadline() {
        return world.schedule().nowNanos() + TIMEOUT.toNanos();
    }

    private void begin(ServerPlayer player, Approach approach, float aim) {
        underWay.put(player, approach);
        Announce.movement(
                player,
                MovementDescriptions.toObject(
                        player, approach.target(), aim, approach.maxMetres()));
        watch(player, approach);
    }

    private void watch(ServerPlayer player, Approach approach) {
        world.later(
                player,
                CHECK_INTERVAL,
                () -> {
                    if (approach.equals(underWay.get(player))) {
                        moved(player);
                        watch(player, approach);
                    }
                });
    }
}
