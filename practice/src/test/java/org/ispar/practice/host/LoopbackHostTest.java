package org.ispar.practice.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.BindException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.OptionalHeader;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;

class LoopbackHostTest {
    private static final WorldDefinition WORLD = WorldFile.builtIn();

    private static LoopbackHost start(int port) throws IOException {
        return LoopbackHost.start(WORLD, ServerOptions.DEFAULT, port, LinkConditions.PERFECT);
    }

    @Test
    void aLoginOverUdpIsChallengedEvenAfterNoise() throws IOException {
        try (var host = start(0);
                var socket = new DatagramSocket(0, host.address().getAddress())) {
            socket.setSoTimeout(10_000);
            for (var bytes :
                    List.of(
                            new byte[0],
                            new byte[3_000],
                            LoginRequest.of("alice", "secret", 0).toDatagram())) {
                socket.send(new DatagramPacket(bytes, bytes.length, host.address()));
            }
            var answer = new DatagramPacket(new byte[Packet.MAX_BYTES], Packet.MAX_BYTES);

            socket.receive(answer);

            assertThat(answer.getSocketAddress()).isEqualTo(host.address());
            assertThat(
                            Packet.parse(answer.getData(), 0, answer.getLength())
                                    .header(OptionalHeader.ConnectRequest.class))
                    .isNotNull();
            Optional<ObjectGuid> character = host.call(control -> control.character("Alice"));
            assertThat(character).isPresent();
        }
    }

    @Test
    void aNamedPortIsRefusedWhileItIsTakenAndFreeOnceTheHostHasClosed() throws IOException {
        int port;
        try (var host = start(0)) {
            port = host.address().getPort();
            assertThatThrownBy(() -> start(port + 1)).isInstanceOf(BindException.class);
        }
        try (var again = start(port)) {
            assertThat(again.address().getPort()).isEqualTo(port);
        }
    }

    @Test
    void aCallEndsWithItsOwnFailureOrWithTheServersEnd() throws IOException {
        var host = start(0);
        assertThatThrownBy(() -> host.call(control -> control.place("Dragon", Village.START)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("Field Rat");

        host.close();

        assertThatThrownBy(() -> host.call(WorldControl::objects))
                .hasMessage("the practice server has stopped");
    }
}
