package org.ispar.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.launch.Launch;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.practice.worldfile.WorldFileException;
import org.ispar.testkit.stepped.SteppedWorld;
import org.ispar.testkit.truth.ServerObjectView;
import org.ispar.testkit.truth.WorldComparison;

/**
 * The practice world for one test: a real server and real clients, speaking the real protocol, with
 * no socket and no thread. Time passes only while the test waits, for an action, a condition or
 * {@link #advance}, and then as fast as the work allows; the same seed gives the same run.
 *
 * {@snippet :
 * try (var world = PracticeWorld.start()) {
 *     var bot = world.connect();
 *     var apple = world.placeAhead(bot, "Apple", 2);
 *     bot.pickUp(bot.world().object(apple).orElseThrow()).await();
 *     assertEquals(bot.world().player().guid(), world.object(apple).orElseThrow().container().orElseThrow());
 * }
 * }
 *
 * <p>Use it from one thread. Listeners run on that thread too, between turns: they may wait for
 * actions, but for nothing else.
 */
public final class PracticeWorld implements AutoCloseable {
    /** Long enough for messages to reach the clients, if none is lost. */
    private static final Duration DELIVERY_TIME = Duration.ofMillis(50);

    private static final long DEFAULT_SEED = 1;

    /** A bot's own code, which calls {@code Ispar.connect()}. */
    @FunctionalInterface
    public interface Program {
        /** Runs it. */
        void run() throws Exception;
    }

    private final SteppedWorld stepped;
    private final List<Bot> bots = new CopyOnWriteArrayList<>();

    private PracticeWorld(WorldDefinition world, long seed) {
        stepped = SteppedWorld.of(world, ServerOptions.DEFAULT.withSeed(seed), true);
    }

    /** The built-in world. */
    public static PracticeWorld start() {
        return start(DEFAULT_SEED);
    }

    /** The built-in world, with another random seed for wandering, fighting and packet loss. */
    public static PracticeWorld start(long seed) {
        return new PracticeWorld(WorldFile.builtIn(), seed);
    }

    /**
     * The world of a world file.
     *
     * @throws IllegalArgumentException listing every mistake in the file
     * @throws UncheckedIOException if it can't be read
     */
    public static PracticeWorld start(Path worldFile, long seed) {
        try {
            return new PracticeWorld(WorldFile.read(worldFile), seed);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (WorldFileException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** A bot on a new account, standing in the world. */
    public Bot connect() {
        return connect(ConnectOptions.practice());
    }

    /**
     * A bot with options of its own, made from {@link ConnectOptions#practice}.
     *
     * @throws IllegalArgumentException if they name a real server
     */
    public Bot connect(ConnectOptions options) {
        if (options.server().isPresent()) {
            throw new IllegalArgumentException(
                    "a test's bot can only connect to the practice world, not to "
                            + options.server().get());
        }
        var bot = stepped.runtime().connect(options);
        bots.add(bot);
        return bot;
    }

    /**
     * Runs a whole bot, such as its {@code main}. Within it, {@code Ispar.connect()} comes to this
     * world.
     */
    public void run(Program program) throws Exception {
        new Launch(ConnectOptions.practice(), this::connect)
                .call(() -> {
                    program.run();
                    return this;
                });
    }

    /** Lets time pass. */
    public void advance(Duration time) {
        stepped.loop().advance(time);
    }

    /**
     * Has something happen once some time has passed, such as in the middle of {@link #run}. It
     * runs as a listener does, and what it throws comes out of the call that was waiting.
     */
    public void schedule(Duration delay, Runnable happening) {
        var loop = stepped.loop();
        loop.alarm(() -> loop.execute(happening)).set(loop.nowNanos() + delay.toNanos());
    }

    /**
     * Puts a new object in the world, and waits until the clients have been told. A creature stays
     * near that place.
     *
     * @param template the name or the content id of one of the world's templates
     * @throws IllegalArgumentException if there is no such template
     */
    public ObjectGuid place(String template, Position position) {
        var guid = stepped.control().place(template, position);
        advance(DELIVERY_TIME);
        return guid;
    }

    /** As {@link #place}, on the ground some metres in front of a bot. */
    public ObjectGuid placeAhead(Bot bot, String template, double metres) {
        var feet = bot.world().position(bot.world().player().guid()).orElseThrow();
        var ahead = feet.movedBy(feet.rotation().rotate(new Vector3(0, metres, 0)));
        return place(template, ahead.cell().isOutdoors() ? Island.grounded(ahead) : ahead);
    }

    /**
     * Puts a new stack in a bot's packs, and waits until the clients have been told.
     *
     * @throws IllegalArgumentException if there is no such template, no room, or no such stack
     */
    public ObjectGuid give(Bot bot, String template, int count) {
        var guid = stepped.control().give(bot.world().player().guid(), template, count);
        advance(DELIVERY_TIME);
        return guid;
    }

    /**
     * Ends an object, wherever it is, and waits until the clients have been told. A creature
     * doesn't respawn.
     *
     * @throws IllegalArgumentException if it is gone already, or is a player
     */
    public void remove(ObjectGuid guid) {
        stepped.control().remove(guid);
        advance(DELIVERY_TIME);
    }

    /**
     * Sets the health of a creature or a player, up to its maximum, and waits until the clients
     * have been told. At 0 it dies.
     *
     * @throws IllegalArgumentException if it doesn't live, or the number is negative
     */
    public void setHealth(ObjectGuid guid, int points) {
        stepped.control().setHealth(guid, points);
        advance(DELIVERY_TIME);
    }

    /**
     * Moves a bot's character at once, as a portal would, and waits until the clients have been
     * told.
     */
    public void teleport(Bot bot, Position destination) {
        stepped.control().teleport(bot.world().player().guid(), destination);
        advance(DELIVERY_TIME);
    }

    /**
     * From now on loses a share of all packets, from 0 to 1, and duplicates and reorders others.
     */
    public void setLoss(double fraction) {
        stepped.network().setLoss(fraction);
    }

    /** From now on a packet and its answer take this long, and at least 10 ms. */
    public void setRoundTrip(Duration time) {
        stepped.network().setRoundTrip(time);
    }

    /** Loses every packet for a while, from now. After a minute of it, connections end. */
    public void blackOut(Duration time) {
        stepped.network().blackOut(time);
    }

    /** The server's truth about an object; empty if it is gone. */
    public Optional<ServerObject> object(ObjectGuid guid) {
        return stepped.control().object(guid).map(ServerObjectView::of);
    }

    /** The server's truth about every object. */
    public List<ServerObject> objects() {
        return stepped.control().objects().stream().map(ServerObjectView::of).toList();
    }

    /**
     * Each way in which a bot's world differs from the server's truth, in words. A change whose
     * message has yet to arrive counts as a difference.
     */
    public List<String> differences(Bot bot) {
        var control = stepped.control();
        var model = ((LiveBot) bot).session().model();
        return Stream.concat(
                        WorldComparison.of(bot.world(), control).stream(),
                        WorldComparison.ofContent(model, control).stream())
                .toList();
    }

    /** Logs off every bot that is still connected. */
    @Override
    public void close() {
        bots.forEach(Bot::close);
        stepped.runtime().close();
    }
}
