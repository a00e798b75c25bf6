package org.ispar.protocol.transport;

import java.util.List;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.Command;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.EchoResponse;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.OptionalHeader.TimeSync;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;

/** What a client keeps under one pair of seeds: it checks the server's packets and acts on them. */
final class ClientChannel {
    /** Once a packet is lost for good, how long a message waits for those before it. */
    private static final long GAP_WAIT = Nanos.SECOND;

    /** Nothing answers a Disconnect, so it is repeated on a path that has lost packets. */
    private static final int DISCONNECTS_WHEN_LOSSY = 4;

    /**
     * Nothing else goes to the server's second port, and a router forgets a path that is not used
     * outwards.
     */
    private static final long SECOND_PORT_INTERVAL = 110 * Nanos.SECOND;

    private static final Command DO_NOTHING = new Command(1, 0);

    private final DatagramSink sink;
    private final KeyWindow keys;
    private final ReceivedPackets received;
    private final ClientSender sender;
    private final ReceiveQueue receiveQueue;
    private final RunningCounters counters;

    private boolean hasPlainFilledAGap;
    private long secondPortNanos;
    private double serverSeconds;
    private long serverSecondsAtNanos;

    ClientChannel(
            ConnectRequest offer,
            int firstPacket,
            ReceiveQueue receiveQueue,
            SendQueue sendQueue,
            DatagramSink sink,
            RunningCounters counters,
            long nowNanos) {
        this.receiveQueue = receiveQueue;
        this.counters = counters;
        this.sink = sink;
        secondPortNanos = nowNanos + SECOND_PORT_INTERVAL;
        keys = new KeyWindow(offer.serverSeed());
        received = new ReceivedPackets(firstPacket);
        sender = new ClientSender(offer, sendQueue, received, sink, counters, nowNanos);
        setClock(offer.serverSeconds(), nowNanos);
    }

    /** Whether a keyed packet is new and genuine. If so, its key and its sequence are used up. */
    boolean admitKeyed(Packet packet) {
        int sequence = packet.sequence();
        if (!receiveQueue.isPlausible(packet)) {
            counters.ignored++;
            return false;
        }
        if (!received.isWanted(sequence)) {
            // Its sequence may have been given up on a plain packet's word. An unused key beats
            // that.
            boolean isLate = received.beyondNewest(sequence) < 0 && keys.takeSkipped(packet.key());
            counters.ignored += isLate ? 0 : 1;
            return isLate;
        }
        if (!keys.take(packet.key(), KeyWindow.reachFor(received.beyondNewest(sequence)))) {
            counters.badChecksums++;
            return false;
        }
        received.addProven(sequence);
        return true;
    }

    /**
     * Acts on a packet whose checksum is right. Messages have an order of their own to wait for.
     */
    void handle(Packet packet, long nowNanos) {
        sender.onHeard(nowNanos);
        if (!packet.has(PacketFlags.KEYED)) {
            notePlainSequence(packet, nowNanos);
        }
        for (var header : packet.headers()) {
            switch (header) {
                case EchoResponse echo ->
                        sender.onEchoResponse(
                                echo.seconds(), packet.has(PacketFlags.RESENT), nowNanos);
                case TimeSync(double seconds)
                        when packet.has(PacketFlags.KEYED) && !packet.has(PacketFlags.RESENT) ->
                        setClock(seconds, nowNanos);
                case Ack(int sequence) -> sender.onAck(sequence, nowNanos);
                case RequestRetransmit(var sequences) -> {
                    counters.requestsReceived++;
                    sender.onRequest(sequences, nowNanos);
                }
                case RejectRetransmit(var sequences) -> giveUp(sequences);
                default -> {}
            }
        }
        receiveQueue.accept(packet, nowNanos);
        if (!received.hasGaps() && keys.skippedCount() == 0) {
            receiveQueue.onAllPacketsArrived();
        }
    }

    void flush(long nowNanos) {
        var missing = received.toRequest(nowNanos, sender.retryNanos());
        if (!missing.isEmpty()) {
            counters.requestsSent++;

            sender.sendRequest(missing, nowNanos);
        }
        sender.flush(receiveQueue.isNumberedAsAce(), nowNanos);
        if (nowNanos >= secondPortNanos) {
            secondPortNanos = nowNanos + SECOND_PORT_INTERVAL;
            sink.send(ServerPort.SECOND, new PacketBuilder().add(DO_NOTHING).plain());
        }
        if (nowNanos >= gapDeadlineNanos()) {
            receiveQueue.skipGap();
        }
    }

    long deadlineNanos(long nowNanos) {
        return Math.min(
                Math.min(secondPortNanos, gapDeadlineNanos()),
                Math.min(received.deadlineNanos(nowNanos), sender.deadlineNanos(nowNanos)));
    }

    void sendMessages(long nowNanos) {
        sender.sendMessages(nowNanos);
    }

    void sendDisconnect(long nowNanos) {
        int copies = counters.resends + counters.requestsSent > 0 ? DISCONNECTS_WHEN_LOSSY : 1;
        for (int i = 0; i < copies; i++) {
            sender.sendDisconnect(nowNanos);
        }
    }

    double serverSeconds(long nowNanos) {
        return serverSeconds + Nanos.toSeconds(nowNanos - serverSecondsAtNanos);
    }

    long roundTripNanos() {
        return sender.roundTrip().nanos();
    }

    /** Anyone can make a plain checksum, so a plain packet's sequence is only a hint. */
    private void notePlainSequence(Packet packet, long nowNanos) {
        if (received.beyondNewest(packet.sequence()) > 0) {
            sender.probeSoon(nowNanos);
        } else if (packet.isNumbered()) {
            hasPlainFilledAGap |= received.giveUp(packet.sequence());
        }
    }

    private void giveUp(List<Integer> sequences) {
        for (int sequence : sequences) {
            counters.packetsLost += received.giveUp(sequence) ? 1 : 0;
        }
    }

    private long gapDeadlineNanos() {
        // With no gap left, a key that never came shows that a plain packet took a keyed one's
        // place.
        boolean hasLostAPacket =
                counters.packetsLost > 0 || (hasPlainFilledAGap && keys.skippedCount() > 0);
        return hasLostAPacket && !received.hasGaps()
                ? receiveQueue.gapDeadlineNanos(GAP_WAIT)
                : Nanos.NEVER;
    }

    private void setClock(double seconds, long nowNanos) {
        if (Double.isFinite(seconds)) {
            serverSeconds = seconds;
            serverSecondsAtNanos = nowNanos;
        }
    }
}
