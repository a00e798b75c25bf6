package org.ispar.protocol.transport;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.Disconnect;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;

/**
 * Gets a client's packets to the server.
 *
 * <p>ACE acknowledges only every 2 s, and asks for a lost packet only once it has one two beyond.
 * But it answers an echo as soon as all before it has come. So an echo follows any message shortly:
 * its answer confirms the message, and silence starts the resends.
 *
 * <p>Silence may only mean that the path has become slower. So resends that the server did not ask
 * for are rationed: each packet that it does ask for earns one. Without any left, further echoes go
 * out alone until the server asks.
 */
final class ClientSender {
    /** Unconfirmed packets at which messages wait. ACE knows only 256 keys ahead. */
    static final int MESSAGE_WINDOW = 96;

    /** Unconfirmed packets at which even echoes wait: enough more for a minute's blackout. */
    static final int WINDOW = 192;

    static final int ITERATION = 1;

    /** Packets kept for an ack although an echo has confirmed them. */
    private static final int MAX_KEPT = 1024;

    private static final int MAX_GUESSES = 16;
    private static final int PACKETS_BETWEEN_ACKS = 512;
    private static final long KEEP_ALIVE = 2 * Nanos.SECOND;
    private static final long MAX_BACK_OFF = 2 * Nanos.SECOND;

    /** What each probe with no answer does to the wait for the next. */
    private static final double BACK_OFF = 1.25;

    private static final long HEADER_TIME_UNIT = Nanos.SECOND / 2;

    private final DatagramSink sink;
    private final RunningCounters counters;
    private final SendQueue sendQueue;
    private final ReceivedPackets received;
    private final SentPackets sent;
    private final Isaac keys;
    private final Echoes echoes;
    private final RoundTripEstimate roundTrip = new RoundTripEstimate();
    private final int clientId;
    private final long startNanos;

    private int confirmed;
    private int lastEcho;
    private int lastAck;
    private int silentProbes;

    /** How many packets may be resent unasked. */
    private int guesses = 1;

    private long heardNanos;
    private long probeNanos = Nanos.NEVER;
    private long keepAliveNanos;

    /** The newest packet at the time of the latest resend. */
    private int lastBeforeResend;

    private List<Integer> lastAsked = List.of();

    ClientSender(
            ConnectRequest offer,
            SendQueue sendQueue,
            ReceivedPackets received,
            DatagramSink sink,
            RunningCounters counters,
            long nowNanos) {
        this.sink = sink;
        this.counters = counters;
        this.sendQueue = sendQueue;
        this.received = received;
        // Both sides number their packets from the same start.
        confirmed = received.completeThrough();
        lastEcho = confirmed;
        lastAck = confirmed;
        lastBeforeResend = confirmed;
        sent = new SentPackets(confirmed + 1);
        keys = new Isaac(offer.clientSeed());
        echoes = new Echoes(nowNanos);
        clientId = offer.clientId();
        startNanos = nowNanos;
        heardNanos = nowNanos;
        keepAliveNanos = nowNanos + roundTrip.timeoutNanos();
    }

    RoundTripEstimate roundTrip() {
        return roundTrip;
    }

    /**
     * How long to wait before trying anything again: longer, the longer the server has not
     * answered.
     */
    long retryNanos() {
        return (long)
                Math.min(MAX_BACK_OFF, roundTrip.timeoutNanos() * Math.pow(BACK_OFF, silentProbes));
    }

    long deadlineNanos(long nowNanos) {
        return maySendMessages() || isEchoUrgent()
                ? nowNanos
                : Math.min(probeNanos, keepAliveNanos);
    }

    /**
     * Sends what is due.
     *
     * @param mayGuess whether the server drops a packet that it has had. GDLE acts on its newest
     *     packet again, so it gets only what it asks for.
     */
    void flush(boolean mayGuess, long nowNanos) {
        sendMessages(nowNanos);
        if (nowNanos >= probeNanos && isEchoUnanswered()) {
            silentProbes++;
            if (mayGuess) {
                resendSuspects(nowNanos);
            }
        }
        if (nowNanos >= deadlineNanos(nowNanos)) {
            sendEcho(nowNanos);
        }
    }

    void sendMessages(long nowNanos) {
        while (maySendMessages()) {
            sendNumbered(sendQueue.nextPacket(), nowNanos);
            probeNanos = Math.min(probeNanos, nowNanos + retryNanos());
        }
    }

    /** It has sequence 0, since GDLE would file any other in the place of a lost packet of ours. */
    void sendRequest(List<Integer> missing, long nowNanos) {
        sink.send(
                ServerPort.FIRST,
                stamped(new PacketBuilder().add(new RequestRetransmit(missing)), 0, nowNanos)
                        .plain());
    }

    void sendDisconnect(long nowNanos) {
        sink.send(
                ServerPort.FIRST,
                stamped(new PacketBuilder().add(new Disconnect()), sent.lastSequence(), nowNanos)
                        .plain());
    }

    /**
     * Has the server send something numbered soon, which shows whether its last packets were lost.
     */
    void probeSoon(long nowNanos) {
        keepAliveNanos = Math.min(keepAliveNanos, nowNanos + roundTrip.timeoutNanos());
    }

    /** The first packet after a gap may mean that a blackout is over. */
    void onHeard(long nowNanos) {
        if (nowNanos - heardNanos > 2 * KEEP_ALIVE) {
            stopBackingOff(nowNanos);
        }
        heardNanos = nowNanos;
    }

    void onAck(int sequence, long nowNanos) {
        confirm(sequence, nowNanos);
        sent.releaseThrough(sequence);
    }

    void onRequest(List<Integer> sequences, long nowNanos) {
        if (!sequences.isEmpty() && sent.find(sequences.getFirst()) != null) {
            // The list starts with the packet that the server is waiting for.
            confirm(sequences.getFirst() - 1, nowNanos);
        }
        stopBackingOff(nowNanos);
        lastAsked = sequences.stream().filter(this::isUnconfirmed).distinct().toList();
        guesses = Math.min(MAX_GUESSES, guesses + lastAsked.size());
        sequences.stream().distinct().forEach(sequence -> resend(sequence, nowNanos));
    }

    void onEchoResponse(float seconds, boolean wasResent, long nowNanos) {
        var echo = echoes.answer(seconds);
        if (echo == null) {
            return;
        }
        if (!wasResent) {
            roundTrip.add(nowNanos - echo.sentNanos(), echo.sequence() - lastBeforeResend <= 0);
        }
        confirm(echo.sequence(), nowNanos);
    }

    private void stopBackingOff(long nowNanos) {
        if (silentProbes > 0) {
            silentProbes = 0;
            probeNanos = Math.min(probeNanos, nowNanos + roundTrip.timeoutNanos());
        }
    }

    private void confirm(int sequence, long nowNanos) {
        if (!isUnconfirmed(sequence)) {
            return;
        }
        confirmed = sequence;
        silentProbes = 0;
        probeNanos = unconfirmed() == 0 ? Nanos.NEVER : nowNanos + roundTrip.timeoutNanos();
        if (sent.count() > MAX_KEPT) {
            sent.releaseThrough(confirmed);
        }
    }

    /**
     * Acks travel only here. ACE would file a lone one under the sequence that it repeats, and then
     * throw away the real packet of that number together with its key, which stalls it for good.
     */
    private void sendEcho(long nowNanos) {
        lastAck = received.completeThrough();
        if (unconfirmed() < WINDOW) {
            lastEcho = sent.nextSequence();
            sendNumbered(
                    new PacketBuilder().add(new Ack(lastAck)).add(echoes.open(lastEcho, nowNanos)),
                    nowNanos);
        }
        probeNanos = nowNanos + retryNanos();
        keepAliveNanos = nowNanos + KEEP_ALIVE;
    }

    /** Leaves out those that the server's last request passed over, as it holds them. */
    private void resendSuspects(long nowNanos) {
        if (!roundTrip.isMeasured() && lastAsked.isEmpty()) {
            return;
        }
        if (unconfirmed() >= WINDOW) {
            // No new packet may go, so only a resend can draw an answer.
            guesses = Math.max(guesses, 1);
        }
        var suspects =
                IntStream.rangeClosed(1, unconfirmed())
                        .map(i -> confirmed + i)
                        .filter(sequence ->
                                lastAsked.isEmpty()
                                        || sequence == confirmed + 1
                                        || sequence - lastAsked.getLast() > 0
                                        || lastAsked.contains(sequence))
                        .limit(guesses)
                        .toArray();
        guesses -= suspects.length;
        Arrays.stream(suspects).forEach(sequence -> resend(sequence, nowNanos));
    }

    private void sendNumbered(PacketBuilder packet, long nowNanos) {
        var datagram = stamped(packet, sent.nextSequence(), nowNanos).keyed(keys.next());
        sent.add(datagram, nowNanos);
        sink.send(ServerPort.FIRST, datagram);
    }

    private void resend(int sequence, long nowNanos) {
        var datagram = sent.find(sequence);
        if (datagram != null) {
            counters.resends++;
            lastBeforeResend = sent.lastSequence();
            // GDLE takes an old time for a sign of a speed hack.
            sink.send(ServerPort.FIRST, Packet.resent(datagram, headerTime(nowNanos)));
        }
    }

    private PacketBuilder stamped(PacketBuilder packet, int sequence, long nowNanos) {
        return packet.sequence(sequence).sender(clientId, headerTime(nowNanos), ITERATION);
    }

    private int headerTime(long nowNanos) {
        return (int) ((nowNanos - startNanos) / HEADER_TIME_UNIT);
    }

    private boolean maySendMessages() {
        return !sendQueue.isEmpty() && unconfirmed() < MESSAGE_WINDOW;
    }

    /** Whether either side's window is filling up for want of an echo. */
    private boolean isEchoUrgent() {
        return (unconfirmed() >= MESSAGE_WINDOW / 2 && !isEchoUnanswered())
                || received.completeThrough() - lastAck >= PACKETS_BETWEEN_ACKS;
    }

    private boolean isEchoUnanswered() {
        return lastEcho - confirmed > 0;
    }

    private boolean isUnconfirmed(int sequence) {
        return sequence - confirmed > 0 && sequence - confirmed <= unconfirmed();
    }

    private int unconfirmed() {
        return sent.lastSequence() - confirmed;
    }
}
