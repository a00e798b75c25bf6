package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.protocol.transport.Wired.MILLISECOND;
import static org.ispar.protocol.transport.Wired.QUEUE;
import static org.ispar.protocol.transport.Wired.SECOND;

import org.ispar.core.value.Bytes;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.protocol.packet.PacketFlags;
import org.junit.jupiter.api.Test;

class HandshakeTest {
    private static final byte[] REFUSAL = {1, 2, 3, 4};

    private final Wired wire = new Wired();

    @Test
    void connectingTakesTwoRoundTripsAndBothPorts() {
        assertThat(wire.until(wire::isConnected, SECOND)).isEqualTo(40 * MILLISECOND);
        assertThat(wire.fromClient)
                .extracting(Wired.Datagram::port)
                .startsWith(ServerPort.FIRST, ServerPort.SECOND);
        assertThat(wire.fromServer)
                .extracting(Wired.Datagram::port)
                .containsExactly(ServerPort.FIRST, ServerPort.SECOND);
    }

    @Test
    void aSlowPasswordCheckIsWaitedForWithoutASecondLogin() {
        wire.onLogin = server -> server.challenge(wire.now);
        wire.run(6 * SECOND);
        assertThat(wire.isConnected()).isFalse();

        wire.server.admit();

        wire.until(wire::isConnected, 250 * MILLISECOND);
        assertThat(wire.fromClient)
                .filteredOn(d -> d.packet().has(PacketFlags.LOGIN_REQUEST))
                .hasSize(1);
    }

    @Test
    void theStatusQueryNeverGoesWhereAceWouldAnswerIt() {
        wire.dropsFromClient = _ -> true;

        wire.run(8 * SECOND);

        assertThat(wire.fromClient)
                .filteredOn(datagram ->
                        LoginRequest.in(datagram.packet()).account().equals("acservertracker"))
                .extracting(Wired.Datagram::port)
                .containsOnly(ServerPort.SECOND);
    }

    @Test
    void aLostLoginIsRepeated() {
        wire.dropsFromClient = Wired.first(1, PacketFlags.LOGIN_REQUEST);

        wire.until(wire::isConnected, 2 * SECOND);
    }

    @Test
    void aLostOfferTakesOneLoginToEndTheHandshakeAndOneToStartAnother() {
        wire.dropsFromServer = Wired.first(1, PacketFlags.CONNECT_REQUEST);

        wire.until(wire::isConnected, 4 * SECOND);
        assertThat(wire.atServer.closes).containsExactly(CloseCause.LOGIN_REPEATED);
    }

    @Test
    void aDuplicatedLoginOnlyDelaysTheConnection() {
        wire.until(() -> wire.server != null, SECOND);
        wire.toServer(wire.fromClient.getFirst().bytes());

        wire.until(wire::isConnected, 3 * SECOND);
    }

    @Test
    void theServersFirstPacketsMayAllBeLost() {
        wire.dropsFromServer = Wired.first(2, PacketFlags.KEYED);
        wire.until(
                () -> wire.server != null && wire.server.state() == ConnectionState.CONNECTED,
                SECOND);
        wire.serverSays(40);

        wire.allArriveWithin(3 * SECOND);
    }

    @Test
    void aSilentServerIsReportedWithinTenSeconds() {
        wire.dropsFromClient = _ -> true;
        wire.run(9 * SECOND);

        assertThat(wire.atClient.closes).containsExactly(CloseCause.NO_ANSWER);
        assertThat(wire.client.nextDeadlineNanos()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aBlockedSecondPortIsReportedWithinTenSeconds() {
        wire.dropsFromClient = datagram -> datagram.port() == ServerPort.SECOND;
        wire.run(9 * SECOND);

        assertThat(wire.atClient.closes).containsExactly(CloseCause.HANDSHAKE_UNFINISHED);
    }

    @Test
    void aSecondPortWhoseAnswersAreBlockedIsReportedWithinTenSeconds() {
        wire.dropsFromServer = datagram -> datagram.port() == ServerPort.SECOND;
        wire.run(9_500 * MILLISECOND);

        assertThat(wire.atClient.closes).containsExactly(CloseCause.HANDSHAKE_UNFINISHED);
    }

    @Test
    void theServerForgetsAnUnfinishedHandshakeAfterFifteenSeconds() {
        wire.dropsFromClient = datagram -> wire.server != null;
        wire.run(15 * SECOND);
        assertThat(wire.atServer.closes).isEmpty();

        wire.run(SECOND);
        assertThat(wire.atServer.closes).containsExactly(CloseCause.HANDSHAKE_UNFINISHED);
    }

    @Test
    void aRefusalWithNoOfferBeforeItIsDeliveredAndEndsTheConnection() {
        wire.onLogin = server -> server.terminate(REFUSAL, QUEUE, wire.now);
        wire.run(3 * SECOND);

        assertThat(wire.atClient.messages).containsExactly(Bytes.copyOf(REFUSAL));
        assertThat(wire.atClient.closes).containsExactly(CloseCause.REFUSED);
        assertThat(wire.atServer.closes).containsExactly(CloseCause.CLOSED_HERE);
    }

    @Test
    void aRefusalThatOvertakesItsOfferIsDelivered() {
        refuseAfterTheOffer();
        wire.dropsFromServer = Wired.first(1, PacketFlags.CONNECT_REQUEST);
        wire.run(100 * MILLISECOND);
        assertThat(wire.atClient.messages).isEmpty();

        wire.toClient(wire.fromServer.getFirst().bytes());

        assertThat(wire.atClient.messages).containsExactly(Bytes.copyOf(REFUSAL));
    }

    @Test
    void aLostRefusalIsFetchedByLoggingInAgain() {
        refuseAfterTheOffer();
        wire.dropsFromServer = Wired.first(1, PacketFlags.KEYED);
        wire.run(4 * SECOND);

        assertThat(wire.atClient.messages).containsExactly(Bytes.copyOf(REFUSAL));
    }

    private void refuseAfterTheOffer() {
        wire.onLogin =
                server -> {
                    server.challenge(wire.now);
                    server.terminate(REFUSAL, QUEUE, wire.now);
                };
    }
}
