package org.ispar.system.route;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.server.ServerOptions;
import org.ispar.testkit.stepped.SteppedWorld;
import org.ispar.world.WorldSnapshot;

/** A simulated link and clock. */
final class SteppedVenue implements Venue {
    private final SteppedWorld world;
    private final boolean isHarsh;
    private long blackoutStartNanos = Long.MAX_VALUE;
    private long blackoutEndNanos;

    SteppedVenue(long seed, double loss) {
        world = SteppedWorld.of(Walk.WORLD, ServerOptions.DEFAULT.withSeed(seed), true);
        world.network().setLoss(loss);
        isHarsh = loss > 0;
    }

    void blackOut(Duration delay, Duration length) {
        var loop = world.loop();
        blackoutStartNanos = loop.nowNanos() + delay.toNanos();
        blackoutEndNanos = blackoutStartNanos + length.toNanos();
        loop.alarm(() -> world.network().blackOut(length)).set(blackoutStartNanos);
    }

    @Override
    public Bot connect(Path recording) {
        var options = recording == null ? options() : options().withRecording(recording);
        try {
            return connect(options);
        } catch (ConnectionException failure) {
            // A login gives up on 30 s of silence, and tells the player to try again.
            if (world.loop().nowNanos() < blackoutStartNanos) {
                throw failure;
            }
            options.recording().ifPresent(file -> file.toFile().delete());
            return connect(options);
        }
    }

    @Override
    public Newcomer connectAfresh(Path folder) {
        var bot = connect(options());
        return new Newcomer() {
            @Override
            public WorldSnapshot look() {
                bot.sleep(Duration.ofMillis(200));
                return bot.world();
            }

            @Override
            public void close() {
                bot.close();
            }
        };
    }

    @Override
    public <T> T ask(Function<WorldControl, T> question) {
        return question.apply(world.control());
    }

    @Override
    public Duration blackoutLeft() {
        return Duration.ofNanos(Math.max(0, blackoutEndNanos - world.loop().nowNanos()));
    }

    @Override
    public boolean isHarsh() {
        return isHarsh;
    }

    @Override
    public void close() {
        world.runtime().close();
    }

    private Bot connect(ConnectOptions options) {
        return world.runtime().connect(options);
    }

    /**
     * A lost farewell leaves the account in use for a minute, which only a client that reconnects
     * waits out.
     */
    private static ConnectOptions options() {
        return ConnectOptions.practice().withAccount(ACCOUNT).withReconnection();
    }
}
