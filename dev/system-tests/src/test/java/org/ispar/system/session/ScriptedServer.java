package org.ispar.system.session;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.loop.Alarms;
import org.ispar.client.loop.Link;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.EchoRequest;
import org.ispar.protocol.packet.OptionalHeader.EchoResponse;
import org.ispar.protocol.packet.OptionalHeader.LoginError;
import org.ispar.protocol.packet.OptionalHeader.NetError;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.OptionalHeader.TimeSync;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;
import org.ispar.protocol.transport.ServerPort;
import org.ispar.testkit.stepped.SteppedLoop;
import org.junit.jupiter.api.Assertions;

/** A server that answers by rule, over a link that loses nothing. It can have GDLE's habits. */
final class ScriptedServer implements SteppedLoop.Network, Link {
    /** Where a server differs from ACE. */
    enum Habit {
        /** Its first message has the number 2. */
        NUMBERS_FROM_TWO,
        /** It takes a ConnectResponse only with sequence 0 and the client's id. */
        STRICT_RESPONSE,
        /** It sends everything from the first port, and waits for no ConnectResponse. */
        ONE_PORT,
        /** It answers an echo in a plain packet that repeats the last sequence. */
        PLAIN_ECHO,

        /** It answers only a login whose name is "account:password". */
        PASSWORD_IN_NAME
    }

    static final ConnectOptions TESTER = ConnectOptions.server("127.0.0.1", "tester", "made-up");

    /** The key of the rule for a new connection. The others have an opcode or an action's type. */
    static final String LOGIN = "login";

    private static final NetError LOGIN_FAILED = new NetError(0x04DF_9C54, 8);
    private static final long GDLE_COOKIE = 0x4399_1E0B_588A_C8BEL;
    private static final int CLIENT_ID = 1;
    private static final int SERVER_SEED = 7;
    private static final long TIME_SYNC_NANOS = Duration.ofSeconds(3).toNanos();

    /** Each step is a message's bytes, or a Duration to wait. */
    final Map<String, List<Object>> rules = new HashMap<>();

    final SteppedLoop loop = new SteppedLoop(this);
    final List<LoginRequest> logins = new ArrayList<>();
    final List<Packet> heard = new ArrayList<>();

    /** What to answer a login with, in place of an offer. */
    byte[] refusal;

    /** The sequence of a packet that is lost, and that the server no longer has when asked. */
    int lostForGood;

    /** Until then a later GDLE ignores the account's logins. */
    long inUseUntilNanos;

    /** GDLE makes a banned account an offer, and forgets it. */
    boolean isBanned;

    boolean isDeaf;
    boolean losesLoginsUntilQueried;
    boolean answersEchoes = true;

    private final Set<Habit> habits;
    private final Alarms due = new Alarms();
    private Isaac keys = new Isaac(SERVER_SEED);
    private Link.Receiver client;
    private boolean isOffered;
    private boolean isOpen;
    private int connections;
    private int lastPacket;
    private int nextMessage;

    ScriptedServer(String script, Habit... habits) {
        this.habits = Set.of(habits);
        forgetTheClient();
        for (var rule : TestData.json(TestData.server(script + ".json")).properties()) {
            rules.put(
                    rule.getKey(),
                    rule.getValue()
                            .valueStream()
                            .<Object>map(step ->
                                    step.isNumber()
                                            ? Duration.ofMillis(Math.round(step.asDouble() * 1000))
                                            : HexFormat.of().parseHex(step.asString()))
                            .collect(Collectors.toCollection(ArrayList::new)));
        }
    }

    Bot connect() {
        return connect(TESTER);
    }

    Bot connect(ConnectOptions options) {
        return new ClientRuntime(loop, null, Assertions::fail).connect(options);
    }

    /** Ends the connection without a word, and is ready for the next. */
    void forgetTheClient() {
        connections++;
        isOffered = false;
        isOpen = false;
        keys = new Isaac(SERVER_SEED);
        lastPacket = 1;
        nextMessage = habits.contains(Habit.NUMBERS_FROM_TWO) ? 2 : 0;
    }

    @Override
    public Link open(InetSocketAddress server, Link.Receiver receiver) {
        client = receiver;
        return this;
    }

    @Override
    public void advance(long nowNanos) {
        due.ring(nowNanos);
    }

    @Override
    public long nextDeadlineNanos() {
        return due.nextDeadlineNanos();
    }

    @Override
    public InetSocketAddress localAddress() {
        return new InetSocketAddress("127.0.0.1", 50_000);
    }

    @Override
    public void send(ServerPort to, byte[] datagram, int length) {
        var packet = Packet.parse(Arrays.copyOf(datagram, length));
        after(Duration.ofMillis(1), () -> take(packet));
    }

    @Override
    public void close() {
        client = null;
    }

    /** The messages that the client has sent, resends left out. */
    List<byte[]> messages() {
        return heard.stream()
                .filter(packet -> !packet.has(PacketFlags.RESENT))
                .flatMap(packet -> StreamSupport.stream(packet.fragments().spliterator(), false))
                .map(piece ->
                        Arrays.copyOfRange(
                                piece.bytes(), piece.offset(), piece.offset() + piece.length()))
                .toList();
    }

    private void take(Packet packet) {
        heard.add(packet);
        if (packet.has(PacketFlags.LOGIN_REQUEST)) {
            answer(LoginRequest.in(packet));
        } else if (!isOffered) {
            return;
        } else if (packet.has(PacketFlags.DISCONNECT)) {
            forgetTheClient();
        } else if (packet.has(PacketFlags.CONNECT_RESPONSE)) {
            if (!habits.contains(Habit.STRICT_RESPONSE)
                    || (packet.sequence() == 0 && packet.id() == CLIENT_ID)) {
                begin();
            }
        } else if (packet.has(PacketFlags.REQUEST_RETRANSMIT)) {
            transmit(new PacketBuilder().add(new RejectRetransmit(List.of(lostForGood))).plain());
        } else if (!packet.has(PacketFlags.RESENT)) {
            var echo = packet.header(EchoRequest.class);
            if (echo != null && answersEchoes) {
                answer(echo);
            }
            for (var fragment : packet.fragments()) {
                var type =
                        MessageType.of(
                                Sender.CLIENT,
                                fragment.bytes(),
                                fragment.offset(),
                                fragment.length());
                play("%04X".formatted(type.hasInnerType() ? type.innerType() : type.opcode()));
            }
        }
    }

    private void answer(LoginRequest login) {
        logins.add(login);
        if (isDeaf
                || isOffered
                || (login.method() == LoginRequest.BY_PASSWORD
                        && (habits.contains(Habit.PASSWORD_IN_NAME) || losesLoginsUntilQueried))) {
            return;
        }
        if (login.account().equals("acservertracker")) {
            losesLoginsUntilQueried = false;
            transmit(
                    new PacketBuilder()
                            .add(
                                    habits.contains(Habit.PASSWORD_IN_NAME)
                                            ? new LoginError(0)
                                            : LOGIN_FAILED)
                            .plain());
            return;
        }
        if (refusal != null) {
            transmit(refusal);
            return;
        }
        if (loop.nowNanos() < inUseUntilNanos) {
            return;
        }
        isOffered = !isBanned;
        long cookie = habits.contains(Habit.NUMBERS_FROM_TWO) ? GDLE_COOKIE : 1;
        transmit(
                new PacketBuilder()
                        .add(new ConnectRequest(seconds(), cookie, CLIENT_ID, SERVER_SEED, 9, 0))
                        .plain());
        if (isOffered && habits.contains(Habit.ONE_PORT)) {
            begin();
        }
    }

    private void answer(EchoRequest echo) {
        var answer = new PacketBuilder().add(new EchoResponse(echo.seconds(), 0));
        if (habits.contains(Habit.PLAIN_ECHO)) {
            transmit(answer.sequence(lastPacket).plain());
        } else {
            transmitKeyed(answer);
        }
    }

    private void begin() {
        if (!isOpen) {
            isOpen = true;
            tellTime();
            play(LOGIN);
        }
    }

    private void tellTime() {
        transmitKeyed(new PacketBuilder().add(new TimeSync(seconds())));
        after(Duration.ofNanos(TIME_SYNC_NANOS), this::tellTime);
    }

    private double seconds() {
        return 1e6 + loop.nowNanos() / 1e9;
    }

    private void play(String rule) {
        var delay = Duration.ZERO;
        for (var step : rules.getOrDefault(rule, List.of())) {
            if (step instanceof byte[] message) {
                delay = delay.plusNanos(1);
                after(
                        delay,
                        () ->
                                Fragment.split(nextMessage++, 9, message)
                                        .forEach(piece ->
                                                transmitKeyed(new PacketBuilder().add(piece))));
            } else {
                delay = delay.plus((Duration) step);
            }
        }
    }

    private void after(Duration delay, Runnable task) {
        int connection = connections;
        due.create(
                        () -> {
                            if (connection == connections) {
                                task.run();
                            }
                        })
                .set(loop.nowNanos() + delay.toNanos());
    }

    private void transmitKeyed(PacketBuilder packet) {
        var datagram = packet.sequence(++lastPacket).keyed(keys.next());
        if (lastPacket != lostForGood) {
            transmit(datagram);
        }
    }

    private void transmit(byte[] datagram) {
        var receiver = client;
        if (receiver != null) {
            receiver.receive(
                    isOpen && !habits.contains(Habit.ONE_PORT)
                            ? ServerPort.SECOND
                            : ServerPort.FIRST,
                    datagram,
                    datagram.length);
            receiver.turnEnded();
        }
    }
}
