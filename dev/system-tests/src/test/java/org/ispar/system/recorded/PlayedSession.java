package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;
import org.ispar.client.ConnectOptions;
import org.ispar.client.action.SessionPart;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.login.CreateCharacter;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.MoveToState;
import org.ispar.protocol.message.patch.PatchApplied;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.message.player.Pong;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ObservedSink;
import org.ispar.protocol.transport.ObservedStream;
import org.ispar.testkit.stepped.SteppedLoop;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Assertions;

/**
 * A whole client in a session that Ispar recorded on ACE, with made-up content. Each request must
 * be, byte for byte, a later one of the recording, and gets what ACE then said, at the same delays.
 * What only set the scene, such as an {@code @} command, plays by itself.
 *
 * <p>The recording is the resource {@code played/NAME.pcapng.gz}, made with {@code ispar console
 * --record}.
 */
public final class PlayedSession implements AutoCloseable {
    /** What the client sends by itself, at times of its own. */
    private static final Set<Class<?>> UNASKED =
            Set.of(
                    MoveToState.class,
                    AutonomousPosition.class,
                    LoginComplete.class,
                    PatchApplied.class,
                    Ping.class);

    private record Recorded(long nanos, boolean fromServer, byte[] bytes, int queue) {}

    private final List<Recorded> rest = new ArrayList<>();
    private final List<String> strays = new ArrayList<>();
    private final RecordedServer server = new RecordedServer(List.of());
    private final SteppedLoop loop = new SteppedLoop(server);
    private final LiveBot bot;
    private long quietAtNanos;

    public PlayedSession(String name) {
        this(name, UnaryOperator.identity());
    }

    /** The options may add DAT files. */
    public PlayedSession(String name, UnaryOperator<ConnectOptions> options) {
        read(name);
        server.onHeard(this::answer);
        playUntilARequest(0);
        var chosen =
                options.apply(
                        ConnectOptions.server("127.0.0.1", "recorded", "unknown")
                                .withoutEntering());
        // Made-up DAT files lack the recording's models, which is nothing to warn of here.
        bot =
                new ClientRuntime(loop, null, chosen.dats().isEmpty() ? Assertions::fail : _ -> {})
                        .open(chosen, _ -> {});
        bot.connect().await();
        if (bot.characters().isEmpty()) {
            bot.createCharacter("Recorded").await();
        }
        bot.enter(bot.characters().getFirst()).await();
    }

    public LiveBot bot() {
        return bot;
    }

    /** Lets the server say all that it said before the next request. */
    public LiveBot next() {
        loop.advance(Duration.ofNanos(Math.max(0, quietAtNanos - loop.nowNanos())));
        return bot;
    }

    /** Passes over the next recorded request, such as one that set the scene. */
    public LiveBot skip() {
        next();
        playUntilARequest(rest.removeFirst().nanos());
        return next();
    }

    public ClientObject thing(String name) {
        return next().world().objects(Filters.namedExactly(name)).getFirst();
    }

    /** Fails if the client has sent what the recording doesn't have. */
    @Override
    public void close() {
        assertThat(strays).as("requests that ACE never got").isEmpty();
    }

    private void answer(byte[] message) {
        if (!isRequest(message)) {
            return;
        }
        var match =
                rest.stream()
                        .filter(old -> !old.fromServer() && isSame(old.bytes(), message))
                        .findFirst();
        match.ifPresentOrElse(
                request -> {
                    var passed = rest.subList(0, rest.indexOf(request) + 1);
                    passed.stream()
                            .filter(Recorded::fromServer)
                            .forEach(said ->
                                    server.say(
                                            Math.max(quietAtNanos, loop.nowNanos()),
                                            said.bytes(),
                                            said.queue()));
                    passed.clear();
                    playUntilARequest(request.nanos());
                },
                () -> strays.add(String.valueOf(content(message))));
    }

    private void playUntilARequest(long sinceNanos) {
        while (!rest.isEmpty() && rest.getFirst().fromServer()) {
            var said = rest.removeFirst();
            quietAtNanos =
                    Math.max(
                            quietAtNanos, loop.nowNanos() + Math.max(0, said.nanos() - sinceNanos));
            server.say(quietAtNanos, said.bytes(), said.queue());
        }
    }

    private void read(String name) {
        var file =
                assertDoesNotThrow(() -> {
                    try (var in =
                            new GZIPInputStream(
                                    PlayedSession.class.getResourceAsStream(
                                            "/played/" + name + ".pcapng.gz"))) {
                        return in.readAllBytes();
                    }
                });
        var streams = Map.of(true, new ObservedStream(), false, new ObservedStream());
        for (var datagram : RecordingReader.datagrams(file)) {
            ObservedSink sink =
                    (bytes, offset, length, queue, _, nanos) ->
                            rest.add(
                                    new Recorded(
                                            nanos,
                                            datagram.fromServer(),
                                            Arrays.copyOfRange(bytes, offset, offset + length),
                                            queue));
            streams.get(datagram.fromServer())
                    .accept(Packet.parse(datagram.bytes()), datagram.nanos(), 0, sink);
        }
        rest.removeIf(each -> each.fromServer() ? isPong(each.bytes()) : !isRequest(each.bytes()));
        rest.sort(Comparator.comparingLong(Recorded::nanos));
    }

    private static boolean isPong(byte[] message) {
        return Messages.decodeFromServer(message) instanceof Decoded.Known<ServerMessage> known
                && SessionPart.unwrapped(known.message()) instanceof Pong;
    }

    private static boolean isRequest(byte[] message) {
        var content = content(message);
        return !UNASKED.contains(content.getClass())
                && !(content instanceof Talk talk && talk.text().startsWith("@"));
    }

    /** The messages of a login differ by account and files, so there the kind is enough. */
    private static boolean isSame(byte[] recorded, byte[] sent) {
        if (content(sent) instanceof CreateCharacter made && !made.name().equals("Recorded")) {
            return made.equals(content(recorded));
        }
        return content(sent) instanceof GameAction action
                ? action.equals(content(recorded))
                : content(sent).getClass() == content(recorded).getClass();
    }

    private static Object content(byte[] message) {
        var decoded = ((Decoded.Known<ClientMessage>) Messages.decodeFromClient(message)).message();
        return decoded instanceof ActionMessage envelope ? envelope.action() : decoded;
    }
}
