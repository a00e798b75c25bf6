package org.ispar.practice.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.EnterWorldRequest;
import org.ispar.protocol.message.login.ServerReady;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ClientConnection;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.protocol.transport.ServerPort;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class StrangerTest {
    private static final LoginRequest LOGIN = LoginRequest.of("alice", "secret", 0);
    private static final int MOST_TURNS = 500;

    @AutoClose
    private final LoopbackHost host =
            LoopbackHost.start(
                    WorldFile.builtIn(), ServerOptions.DEFAULT, 0, LinkConditions.PERFECT);

    @AutoClose
    private final DatagramSocket own = new DatagramSocket(0, host.address().getAddress());

    @AutoClose
    private final DatagramSocket stranger = new DatagramSocket(0, host.address().getAddress());

    private final List<ServerMessage> heard = new ArrayList<>();
    private final List<byte[]> forged = new ArrayList<>();
    private final ClientConnection client =
            new ClientConnection(
                    LOGIN, (port, bytes) -> send(own, port, bytes), this::hear, System.nanoTime());

    /** Hears all that the client hears, so its packets have the session's id and keys. */
    private final ClientConnection twin =
            new ClientConnection(
                    LOGIN, (_, bytes) -> forged.add(bytes), (_, _, _, _) -> {}, System.nanoTime());

    StrangerTest() throws IOException {}

    @Test
    void aSessionsOwnDisconnectChangesNothingWhenItComesFromAnotherAddress() throws IOException {
        exchangeUntil(() -> !heard.isEmpty());
        forged.clear();
        twin.disconnect(System.nanoTime());
        forged.forEach(bytes -> send(stranger, ServerPort.FIRST, bytes));

        var request = new EnterWorldRequest();
        client.send(Messages.encode(request), MessageType.of(request).queue());
        exchangeUntil(() -> heard.getLast() instanceof ServerReady);

        assertThat(forged).isNotEmpty();
        assertThat(heard.getLast()).isInstanceOf(ServerReady.class);
    }

    private void exchangeUntil(BooleanSupplier done) throws IOException {
        own.setSoTimeout(20);
        for (int turn = 0; turn < MOST_TURNS && !done.getAsBoolean(); turn++) {
            long now = System.nanoTime();
            client.flush(now);
            twin.flush(now);
            var datagram = new DatagramPacket(new byte[Packet.MAX_BYTES], Packet.MAX_BYTES);
            try {
                own.receive(datagram);
            } catch (SocketTimeoutException _) {
                continue;
            }
            var port = ServerPort.values()[datagram.getPort() - host.address().getPort()];
            client.receive(port, datagram.getData(), 0, datagram.getLength(), now);
            twin.receive(port, datagram.getData(), 0, datagram.getLength(), now);
        }
    }

    private void hear(byte[] bytes, int offset, int length, int queue) {
        heard.add(
                ((Decoded.Known<ServerMessage>) Messages.decodeFromServer(bytes, offset, length))
                        .message());
    }

    private void send(DatagramSocket from, ServerPort port, byte[] bytes) {
        try {
            from.send(
                    new DatagramPacket(
                            bytes,
                            bytes.length,
                            host.address().getAddress(),
                            host.address().getPort() + port.ordinal()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
