package org.ispar.cli.swarm;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ispar.cli.connect.Connector;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.client.ConnectionException.Reason;
import org.ispar.client.Disconnected;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.launch.Launch;
import org.ispar.client.session.Logins;

/** One bot of a swarm: its account, its thread, and whatever it has connected. */
final class SwarmBot {
    private static final String DEFAULT_PREFIX = "swarm";
    private static final int NAMES_TRIED = 4;

    /**
     * A bot that does something else first, or never connects, doesn't hold up the ramp for longer.
     */
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

    /**
     * A server that is silent this long after a log-off is dead. A live one answers sooner, even if
     * the log-off takes longer.
     */
    private static final Duration DEAD_SILENCE = Logins.CLOSING_PATIENCE.minusSeconds(1);

    private final int number;
    private final String prefix;
    private final Optional<String> server;
    private final Connector connector;
    private final SwarmCounters counters;
    private final Timing timing;
    private final List<LiveBot> bots = new CopyOnWriteArrayList<>();

    /** Those of the bots that have begun to log off. The swarm's end must still wait for them. */
    private final Queue<LiveBot> leaving = new ConcurrentLinkedQueue<>();

    private final long startNanos = System.nanoTime();
    private volatile boolean asked;
    private volatile boolean answered;
    private volatile boolean finished;
    private volatile boolean ending;

    private SwarmBot(
            int number, ConnectOptions planned, Connector connector, SwarmCounters counters) {
        this.number = number;
        this.prefix = planned.account().orElse(DEFAULT_PREFIX);
        this.server = planned.server();
        this.connector = connector;
        this.counters = counters;
        this.timing = new Timing(counters);
    }

    static SwarmBot start(
            int number,
            ConnectOptions options,
            Connector connector,
            Behaviour behaviour,
            SwarmCounters counters) {
        var member = new SwarmBot(number, options, connector, counters);
        var launch = new Launch(options.withAccount(member.prefix + number), member::connect);
        Thread.ofVirtual().name("bot-" + number).start(() -> member.play(launch, behaviour));
        return member;
    }

    /** Only the first login counts, or bots that keep logging in would never let the ramp end. */
    boolean isLoggingIn() {
        return asked
                ? !answered
                : !finished && System.nanoTime() - startNanos < CONNECT_TIMEOUT.toNanos();
    }

    /** A bot that leaves its listeners to do the work is playing for as long as it is connected. */
    boolean isPlaying() {
        return !finished || bots.stream().anyMatch(Bot::isConnected);
    }

    /** Logs off whatever is still connected, which ends the bot's own waits. */
    void end() {
        ending = true;
        bots.forEach(this::logOff);
    }

    /** A server that died in the run's last minute has not timed out yet, and shows only here. */
    private void logOff(LiveBot bot) {
        long beganNanos = System.nanoTime();
        long heard = bot.traffic().messagesReceived();
        boolean wasPlaying = bot.isConnected() && bot.world().isInWorld();
        bot.close();
        if (wasPlaying
                && bot.traffic().messagesReceived() == heard
                && System.nanoTime() - beganNanos > DEAD_SILENCE.toNanos()) {
            counters.dropped(number, Reason.LOST);
            timing.failUnanswered();
        }
    }

    private void play(Launch launch, Behaviour behaviour) {
        try {
            launch.call(() -> {
                behaviour.play(number);
                return this;
            });
        } catch (Exception failure) {
            // What ends a connection has been counted already.
            if (!ending && !(failure instanceof ConnectionException)) {
                counters.crashed(behaviour.describe(failure));
            }
        } finally {
            finished = true;
        }
    }

    private Bot connect(ConnectOptions options) {
        asked = true;
        long beganNanos = System.nanoTime();
        try {
            requirePlannedServer(options);
            var bot = logIn(options);
            counters.loggedIn(number, System.nanoTime() - beganNanos);
            return timing.of(bot);
        } catch (ConnectionException failure) {
            counters.loginFailed(failure);
            throw failure;
        } finally {
            answered = true;
        }
    }

    /** Only that server was judged for {@code --may-load-server}. */
    private void requirePlannedServer(ConnectOptions options) {
        if (!options.server().equals(server)) {
            throw new ConnectionException(
                    Reason.REFUSED,
                    "this swarm's bots may connect only to "
                            + server.orElse("its practice world")
                            + ". Name the server with --server, and call Ispar.connect().");
        }
    }

    private LiveBot logIn(ConnectOptions options) {
        forgetLeavers();
        var bot = connector.open(options.withoutEntering());
        bots.add(bot);
        bot.locomotion().allowBlindSteering();
        bot.beforeClosing(() -> {
            counters.resent(bot.traffic().resends());
            leaving.add(bot);
        });
        try {
            if (ending) {
                throw new ConnectionException(Reason.CLOSED, "the swarm has ended.");
            }
            bot.connect().await();
            enter(bot, options);
            bot.on(Disconnected.class, drop -> counters.dropped(number, drop.cause().reason()));
            return bot;
        } catch (ConnectionException | ActionException failure) {
            bot.close();
            throw failure instanceof ConnectionException known
                    ? known
                    : new ConnectionException(Reason.REFUSED, String.valueOf(failure.getMessage()));
        }
    }

    private void forgetLeavers() {
        for (var bot = leaving.poll(); bot != null; bot = leaving.poll()) {
            bot.close();
            bots.remove(bot);
        }
    }

    private void enter(LiveBot bot, ConnectOptions options) {
        if (bot.characters().isEmpty()) {
            options.character()
                    .ifPresentOrElse(
                            name -> bot.createCharacter(name).await(), () -> createCharacter(bot));
        }
        if (options.entersWorld() && !bot.world().isInWorld()) {
            bot.enter(options.character().orElseGet(bot.characters()::getFirst)).await();
        }
    }

    private void createCharacter(LiveBot bot) {
        for (int tried = 1; ; tried++) {
            try {
                var name =
                        tried == 1
                                ? CharacterNames.usual(prefix, number)
                                : CharacterNames.another(prefix, number);
                bot.createCharacter(name).await();
                return;
            } catch (ActionException failure) {
                if (failure.reason() != ActionException.Reason.REFUSED || tried == NAMES_TRIED) {
                    throw failure;
                }
            }
        }
    }
}
