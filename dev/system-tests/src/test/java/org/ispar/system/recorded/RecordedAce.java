package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.testkit.stepped.SteppedLoop;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.Assertions;
import tools.jackson.databind.JsonNode;

/**
 * A whole client in one of the sessions that were recorded with the real server. A test goes
 * through the session's steps in order, skipping any, and acts in each as the recorded client did.
 */
public final class RecordedAce {
    private static final String ACTION = "b1f70000";
    private static final String MERGE = "54000000";

    /** Moving, arriving and pinging, which the client does by itself and at times of its own. */
    private final Set<String> unasked =
            new HashSet<>(Set.of("1cf60000", "53f70000", "a1000000", "e9010000"));

    /** A step's time is rounded, and its first answer may come within the same millisecond. */
    private static final Duration LEAD = Duration.ofMillis(2);

    private final List<JsonNode> steps;
    private final RecordedServer server;
    private final SteppedLoop loop;
    private final LiveBot bot;
    private int step = -1;

    private RecordedAce(String session, ConnectOptions options) {
        var recording = new RecordedSession(session);
        steps = recording.truth().get("steps").valueStream().toList();
        server = new RecordedServer(recording.datagrams());
        loop = new SteppedLoop(server);
        bot = new ClientRuntime(loop, null, Assertions::fail).open(options, _ -> {});
        bot.connect().await();
    }

    /** In the world, as the account's first character. */
    public static RecordedAce playing(String session) {
        return new RecordedAce(session, ConnectOptions.server("127.0.0.1", "recorded", "unknown"));
    }

    /** At the list of characters. */
    public static RecordedAce loggedIn(String session) {
        return new RecordedAce(
                session,
                ConnectOptions.server("127.0.0.1", "recorded", "unknown").withoutEntering());
    }

    /** From now on the server says only what {@link #saysAfter} gives it. */
    RecordedAce offScript() {
        server.forgetTheRest();
        return this;
    }

    /**
     * In a recording with loss, a made-up answer to a ping would overtake the answers that were
     * lost.
     */
    void ignorePings() {
        server.delayPings(Duration.ofSeconds(10));
    }

    /** The recorded client left what it gained in stacks of its own, so nothing answers a merge. */
    RecordedAce ignoringMerges() {
        unasked.add(MERGE);
        return this;
    }

    void dropPings(int count) {
        server.dropPings(count);
    }

    /** Messages or game events, to be given in order of time. */
    void saysAfter(double seconds, Object... news) {
        for (var each : news) {
            server.say(
                    loop.nowNanos() + Math.round(seconds * 1e9),
                    each instanceof GameEvent event
                            ? new EventMessage(bot.self().guid(), 0, event)
                            : (ServerMessage) each);
        }
    }

    public LiveBot bot() {
        return bot;
    }

    /** The client's latest message. */
    public byte[] lastSent() {
        return server.heard().getLast();
    }

    /** How many actions of a type, given as its bytes in hex, the client has sent. */
    long sentOfType(String type) {
        return comparable(server.heard().stream().map(HexFormat.of()::formatHex)).stream()
                .filter(hex -> hex.startsWith(type))
                .count();
    }

    public ClientObject thing(int guid) {
        return bot.world().object(new ObjectGuid(guid)).orElseThrow();
    }

    /** Lets the recording run until the next step of a name is about to be taken. */
    public void skipTo(String name) {
        int from = step + 1;
        step =
                Stream.iterate(from, index -> index < steps.size(), index -> index + 1)
                        .filter(index -> steps.get(index).get("step").asString().equals(name))
                        .findFirst()
                        .orElseThrow(() ->
                                new AssertionError("no further step is called '" + name + "'"));
        var wait = timeOf(step).minus(LEAD).minusNanos(loop.nowNanos());
        assertThat(wait.plus(LEAD).isNegative())
                .as("the client was still busy when '%s' began", name)
                .isFalse();
        loop.advance(wait.isNegative() ? Duration.ZERO : wait);
    }

    /**
     * Acts in a step, and gives the result. The client must send what ACE accepted, and have ended
     * before the next step.
     */
    public <T> T does(String name, Supplier<Action<T>> action) {
        return does(name, 0, action);
    }

    /** The same, for an action that ends up to some steps later. */
    public <T> T does(String name, int laterSteps, Supplier<Action<T>> action) {
        skipTo(name);
        int heardBefore = server.heard().size();
        try {
            return action.get().await();
        } finally {
            loop.advance(Duration.ZERO);
            var sent = server.heard().stream().skip(heardBefore).map(HexFormat.of()::formatHex);
            var accepted =
                    steps.subList(step, step + laterSteps + 1).stream()
                            .flatMap(each -> each.get("sent").valueStream())
                            .map(JsonNode::asString);
            assertThat(comparable(sent))
                    .as("what was sent to '%s'", name)
                    .isEqualTo(comparable(accepted));
            step += laterSteps;
            if (step + 1 < steps.size()) {
                assertThat(Duration.ofNanos(loop.nowNanos()))
                        .as("the end of '%s'", name)
                        .isLessThan(timeOf(step + 1));
            }
        }
    }

    /** As {@link #does}, where the action must fail. */
    public <T> ActionException isRefused(String name, Supplier<Action<T>> action) {
        var refusal = catchThrowableOfType(ActionException.class, () -> does(name, action));
        assertThat(refusal).as("the refusal of '%s'", name).isNotNull();
        assertThat(refusal.reason())
                .as(refusal.getMessage())
                .isEqualTo(ActionException.Reason.REFUSED);
        return refusal;
    }

    private Duration timeOf(int index) {
        return Duration.ofMillis(Math.round(steps.get(index).get("time").asDouble() * 1000));
    }

    /** An action's counter depends on all that went before, so it is left out. */
    private List<String> comparable(Stream<String> messages) {
        return messages.map(hex -> hex.startsWith(ACTION) ? hex.substring(16) : hex)
                .filter(hex -> !unasked.contains(hex.substring(0, 8)))
                .toList();
    }
}
