package org.ispar.world.testing;

import java.util.ArrayList;
import java.util.List;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Message;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ObservedSink;
import org.ispar.protocol.transport.ObservedStream;
import org.ispar.world.model.World;

/** One message of a session with the real server, timed from the session's first frame. */
public record Playback(Message message, boolean fromServer, long nanos) {
    public static List<Playback> of(RecordedSession session) {
        var all = new ArrayList<Playback>();
        var server = new ObservedStream();
        var client = new ObservedStream();
        for (var datagram : session.datagrams()) {
            var sender = datagram.fromServer() ? Sender.SERVER : Sender.CLIENT;
            ObservedSink sink =
                    (bytes, offset, length, _, _, _) -> {
                        var known =
                                (Decoded.Known<?>) Messages.decode(sender, bytes, offset, length);
                        all.add(
                                new Playback(
                                        known.message(), datagram.fromServer(), datagram.nanos()));
                    };
            (datagram.fromServer() ? server : client)
                    .accept(Packet.parse(datagram.bytes()), datagram.nanos(), 0, sink);
        }
        return all;
    }

    public void applyTo(World world) {
        if (fromServer) {
            world.apply((ServerMessage) message, nanos);
        } else {
            world.applyOwn((ClientMessage) message, nanos);
        }
    }
}
