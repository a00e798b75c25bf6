package org.ispar.system.flight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Message;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ObservedStream;
import org.ispar.system.route.Facts;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The real server's sessions, cut at many points: a world that is retold there goes on as the
 * original does.
 */
class RetellingTest {
    private static final int CUT_EVERY = 37;

    private record Heard(Message message, boolean fromServer, long nanos) {
        void applyTo(World world) {
            if (fromServer) {
                world.apply((ServerMessage) message, nanos);
            } else {
                world.applyOwn((ClientMessage) message, nanos);
            }
        }
    }

    static List<RecordedSession> sessions() {
        return RecordedSession.all();
    }

    @ParameterizedTest
    @MethodSource("sessions")
    void aRetoldWorldIsTheSameAndStaysTheSame(RecordedSession session) {
        var original = new World(WorldSetup.forReplay(), 0);
        var retold = new World(WorldSetup.forReplay(), 0);
        int count = 0;
        for (var heard : messagesOf(session)) {
            heard.applyTo(original);
            heard.applyTo(retold);
            if (++count % CUT_EVERY == 0 && original.snapshot().isInWorld()) {
                Facts.assertSame(retold.snapshot(), original.snapshot());
                retold = retell(original, heard.nanos());
                Facts.assertSame(retold.snapshot(), original.snapshot());
            }
        }
        assertThat(retold.failures()).isZero();
    }

    private static World retell(World original, long nanos) {
        var world = new World(WorldSetup.forReplay(), 0);
        original.retelling(nanos)
                .tell((message, time) -> {
                    var known =
                            (Decoded.Known<ServerMessage>)
                                    Messages.decodeFromServer(Messages.encode(message));
                    world.apply(known.message(), time);
                });
        world.advance(nanos);
        return world;
    }

    private static List<Heard> messagesOf(RecordedSession session) {
        var all = new ArrayList<Heard>();
        var streams =
                Map.of(Sender.SERVER, new ObservedStream(), Sender.CLIENT, new ObservedStream());
        for (var datagram : session.datagrams()) {
            var sender = datagram.fromServer() ? Sender.SERVER : Sender.CLIENT;
            streams.get(sender)
                    .accept(
                            Packet.parse(datagram.bytes()),
                            datagram.nanos(),
                            0,
                            (bytes, offset, length, _, _, _) -> {
                                var known =
                                        (Decoded.Known<?>)
                                                Messages.decode(sender, bytes, offset, length);
                                all.add(
                                        new Heard(
                                                known.message(),
                                                datagram.fromServer(),
                                                datagram.nanos()));
                            });
        }
        return all;
    }
}
