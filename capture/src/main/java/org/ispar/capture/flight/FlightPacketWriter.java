package org.ispar.capture.flight;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.LongFunction;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.UdpAddress;
import org.ispar.capture.recording.RecordingBlocks;
import org.ispar.protocol.message.chat.Passwords;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Isaac;
import org.ispar.protocol.packet.OptionalHeader;
import org.ispar.protocol.packet.PacketBuilder;

/**
 * Writes kept messages as the packets of a connection that loses nothing, with a handshake and
 * checksums of its own.
 */
final class FlightPacketWriter {
    private final OutputStream out;
    private final LongFunction<Instant> calendar;
    private final OptionalHeader.ConnectRequest offer;
    private final Side server;
    private final Side client;
    private boolean isOpen;

    /** The number tells one connection of a file from another. */
    FlightPacketWriter(
            OutputStream out,
            InetSocketAddress client,
            InetSocketAddress server,
            int number,
            LongFunction<Instant> calendar) {
        this.out = out;
        this.calendar = calendar;
        this.offer = new OptionalHeader.ConnectRequest(0, number, number, number, -number, 0);
        this.server = new Side(UdpAddress.of(server), UdpAddress.of(client), offer.serverSeed(), 0);
        this.client = new Side(UdpAddress.of(client), UdpAddress.of(server), offer.clientSeed(), 1);
    }

    void write(List<KeptMessage> entries) throws IOException {
        for (var entry : entries) {
            if (!isOpen) {
                isOpen = true;
                write(server, new PacketBuilder().add(offer).plain(), entry.nanos());
            }
            var side = entry.direction() == Direction.FROM_SERVER ? server : client;
            for (var fragment :
                    Fragment.split(
                            side.nextMessage++,
                            entry.queue(),
                            Passwords.hiddenIn(entry.message()))) {
                write(
                        side,
                        new PacketBuilder()
                                .sequence(++side.lastPacket)
                                .add(fragment)
                                .keyed(side.keys.next()),
                        entry.nanos());
            }
        }
    }

    void disconnect(long nanos) throws IOException {
        finish(new OptionalHeader.Disconnect(), nanos);
    }

    /**
     * A replay's clock stops at the last packet, and what is out of sight is forgotten by the
     * clock.
     */
    void lastUntil(long nanos) throws IOException {
        finish(new OptionalHeader.Ack(server.lastPacket), nanos);
    }

    private void finish(OptionalHeader header, long nanos) throws IOException {
        if (isOpen) {
            write(
                    client,
                    new PacketBuilder().sequence(client.lastPacket).add(header).plain(),
                    nanos);
        }
    }

    private void write(Side side, byte[] packet, long nanos) throws IOException {
        long epochNanos = ChronoUnit.NANOS.between(Instant.EPOCH, calendar.apply(nanos));
        out.write(
                RecordingBlocks.packet(
                        epochNanos, side.source, side.destination, packet, 0, packet.length));
    }

    private static final class Side {
        final UdpAddress source;
        final UdpAddress destination;
        final Isaac keys;
        int nextMessage;

        /** The handshake has the numbers up to this one. */
        int lastPacket = 1;

        Side(UdpAddress source, UdpAddress destination, int seed, int firstMessage) {
            this.source = source;
            this.destination = destination;
            this.keys = new Isaac(seed);
            this.nextMessage = firstMessage;
        }
    }
}
