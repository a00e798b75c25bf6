package org.ispar.world.runtime;

import org.ispar.core.space.Position;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.world.motion.Gesture;
import org.ispar.world.motion.Intent;
import org.ispar.world.motion.Rest;
import org.ispar.world.motion.Trajectory;
import org.ispar.world.runtime.view.Authority;
import org.jspecify.annotations.Nullable;

/**
 * How a live client moves its own character. Call it from work in the world's queue, so that a
 * snapshot follows. It does nothing in a replay, nor before the player is created.
 */
public final class OwnPlayer {
    private final LiveEntityRuntime runtime;
    private final Presence presence;

    OwnPlayer(LiveEntityRuntime runtime, Presence presence) {
        this.runtime = runtime;
        this.presence = presence;
    }

    /** Stands the player at a place. */
    public void place(Position position) {
        place(position, new Rest(position));
    }

    /**
     * Puts the player at a place, from which it is drawn along a way until the next step.
     *
     * @throws IllegalArgumentException if the position is impossible
     */
    public void place(Position position, Trajectory way) {
        if (!position.isPossible()) {
            throw new IllegalArgumentException("the player can't be at " + position);
        }
        var player = player();
        if (player != null) {
            var state = player.state;
            runtime.commit(player, state.at(position, state.placement(), state.body().on(way)));
            presence.moved(player);
        }
    }

    /** Shows the keys that are held, in the stance that the server last gave. */
    public void show(Intent.Steer keys) {
        var player = player();
        if (player != null) {
            var motion = player.state.motion();
            runtime.commit(
                    player,
                    player.state.with(
                            player.state
                                    .body()
                                    .showing(
                                            motion.steered(
                                                    motion.stance(), keys, runtime.nowNanos()))));
            presence.changed(player);
        }
    }

    /** Shows a one-shot motion of the player's own, such as a wave. */
    public void show(Gesture gesture) {
        var player = player();
        if (player != null) {
            runtime.commit(
                    player,
                    player.state.with(
                            player.state.body().showing(player.state.motion().with(gesture))));
            presence.changed(player);
        }
    }

    /** The four stamps that a report of the player's position carries; null before its create. */
    public @Nullable ReportStamps stamps() {
        var player = player();
        if (player == null) {
            return null;
        }
        var state = player.state;
        return new ReportStamps(
                state.stamp(Authority.INSTANCE),
                state.stamp(Authority.SERVER_CONTROL),
                state.stamp(Authority.TELEPORT),
                state.stamp(Authority.FORCE_POSITION));
    }

    private @Nullable LiveEntity player() {
        var player = runtime.find(runtime.player());
        return player != null && runtime.isClientMoved(player) ? player : null;
    }
}
