package org.ispar.protocol.transport;

import java.util.ArrayList;
import java.util.List;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.OptionalHeader;
import org.ispar.protocol.packet.OptionalHeader.Ack;
import org.ispar.protocol.packet.OptionalHeader.ConnectRequest;
import org.ispar.protocol.packet.OptionalHeader.EchoResponse;
import org.ispar.protocol.packet.OptionalHeader.RejectRetransmit;
import org.ispar.protocol.packet.OptionalHeader.RequestRetransmit;
import org.ispar.protocol.packet.OptionalHeader.TimeSync;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.jspecify.annotations.Nullable;

/** Sends a server's packets on ACE's schedule, and resends only what is asked for. */
final class ServerSender {
    /** Unacknowledged packets at which messages wait. ACE has no such bound. */
    private static final int MESSAGE_WINDOW = ReceivedPackets.WINDOW / 2;

    private static final int SERVER_ID = 0xB;
    private static final int ITERATION = 1;
    private static final int MAX_PASSED_OVER = 16;
    private static final long ACK_INTERVAL = 2 * Nanos.SECOND;
    private static final long TIME_SYNC_INTERVAL = 20 * Nanos.SECOND;
    private static final long RETENTION = 120 * Nanos.SECOND;

    private final DatagramSink sink;
    private final RunningCounters counters;
    private final SendQueue sendQueue;
    private final Isaac keys;
    private final double startSeconds;
    private final long startNanos;

    private SentPackets sent;
    private ServerPort port = ServerPort.FIRST;
    private @Nullable Float echoSeconds;
    private long ackNanos;
    private long timeSyncNanos = Nanos.NEVER;

    ServerSender(
            ConnectRequest offer,
            int firstMessage,
            DatagramSink sink,
            RunningCounters counters,
            long nowNanos) {
        this.sink = counters.counting(sink);
        this.counters = counters;
        sendQueue = new SendQueue(firstMessage, MAX_PASSED_OVER);
        keys = new Isaac(offer.serverSeed());
        sent = new SentPackets(0);
        startSeconds = offer.serverSeconds();
        startNanos = nowNanos;
        ackNanos = nowNanos + ACK_INTERVAL;
    }

    SendQueue sendQueue() {
        return sendQueue;
    }

    double serverSeconds(long nowNanos) {
        return startSeconds + Nanos.toSeconds(nowNanos - startNanos);
    }

    /** The offer takes sequence 0, which a refusal that comes instead of it would have had. */
    void sendOffer(ConnectRequest offer, int firstPacket, long nowNanos) {
        sink.send(port, stamped(new PacketBuilder().add(offer), 0, nowNanos).plain());
        sent = new SentPackets(firstPacket);
    }

    void onConnected(long nowNanos) {
        port = ServerPort.SECOND;
        timeSyncNanos = nowNanos;
    }

    /** Only the last echo before a flush is answered. */
    void onEcho(float seconds) {
        echoSeconds = seconds;
    }

    /** ACE keeps the packet that an ack names, and drops those before it. */
    void onAck(int sequence) {
        if (sent.find(sequence) != null) {
            sent.releaseThrough(sequence - 1);
        }
    }

    void onRequest(List<Integer> sequences, long nowNanos) {
        var gone = new ArrayList<Integer>();
        for (int sequence :
                sequences.stream().distinct().limit(RequestRetransmit.MAX_SEQUENCES).toList()) {
            var datagram = sent.find(sequence);
            if (datagram == null) {
                gone.add(sequence);
            } else {
                counters.resends++;
                sink.send(port, Packet.resent(datagram));
            }
        }
        if (!gone.isEmpty() && hasRoom()) {
            sendAndKeep(
                    numbered(new PacketBuilder().add(new RejectRetransmit(gone)), nowNanos).plain(),
                    nowNanos);
        }
    }

    /** Sends a header alone, with no key and no sequence of its own. */
    void sendPlain(OptionalHeader header, long nowNanos) {
        sink.send(
                port,
                stamped(new PacketBuilder().add(header), sent.lastSequence(), nowNanos).plain());
    }

    void flush(int handledThrough, long nowNanos) {
        sent.releaseSentBefore(nowNanos - RETENTION);
        var headers = new ArrayList<OptionalHeader>();
        if (nowNanos >= timeSyncNanos) {
            timeSyncNanos = nowNanos + TIME_SYNC_INTERVAL;
            headers.add(new TimeSync(serverSeconds(nowNanos)));
        }
        if (echoSeconds != null) {
            headers.add(
                    new EchoResponse(echoSeconds, (float) serverSeconds(nowNanos) - echoSeconds));
            echoSeconds = null;
        }
        boolean isNumbered = !headers.isEmpty() && hasRoom();
        if (nowNanos >= ackNanos) {
            ackNanos = nowNanos + ACK_INTERVAL;
            if (isNumbered) {
                headers.add(new Ack(handledThrough));
            } else {
                sendPlain(new Ack(handledThrough), nowNanos);
            }
        }
        if (isNumbered) {
            var packet = new PacketBuilder();
            headers.forEach(packet::add);
            sendKeyed(packet, nowNanos);
        }
    }

    void sendMessages(long nowNanos) {
        while (maySendMessages()) {
            sendKeyed(sendQueue.nextPacket(), nowNanos);
        }
    }

    boolean maySendMessages() {
        return !sendQueue.isEmpty() && sent.count() < MESSAGE_WINDOW;
    }

    long deadlineNanos(long nowNanos) {
        return echoSeconds != null ? nowNanos : Math.min(ackNanos, timeSyncNanos);
    }

    private boolean hasRoom() {
        return sent.count() < ReceivedPackets.WINDOW;
    }

    private void sendKeyed(PacketBuilder packet, long nowNanos) {
        sendAndKeep(numbered(packet, nowNanos).keyed(keys.next()), nowNanos);
    }

    private void sendAndKeep(byte[] datagram, long nowNanos) {
        sent.add(datagram, nowNanos);
        sink.send(port, datagram);
    }

    private PacketBuilder numbered(PacketBuilder packet, long nowNanos) {
        return stamped(packet, sent.nextSequence(), nowNanos);
    }

    private PacketBuilder stamped(PacketBuilder packet, int sequence, long nowNanos) {
        return packet.sequence(sequence)
                .sender(SERVER_ID, (int) (long) serverSeconds(nowNanos), ITERATION);
    }
}
