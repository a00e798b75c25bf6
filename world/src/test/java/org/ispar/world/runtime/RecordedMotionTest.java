package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.movement.UpdatePosition;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.transport.ObservedSink;
import org.ispar.protocol.transport.ObservedStream;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.motion.Intent;
import org.junit.jupiter.api.Test;

class RecordedMotionTest {
    private record Miss(float ofTheEstimate, float ofTheLastReport) {}

    @Test
    void aChasingMonsterIsEstimatedWithinHalfAMetreOfWhereAcesPhysicsNextReportsIt() {
        var world = new World(WorldSetup.forReplay(), 0);
        var misses = new ArrayList<Miss>();
        ObservedSink sink =
                (bytes, offset, length, queue, frame, nanos) -> {
                    var message =
                            ((Decoded.Known<ServerMessage>)
                                            Messages.decodeFromServer(bytes, offset, length))
                                    .message();
                    world.advance(nanos);
                    if (message instanceof UpdatePosition(var guid, var pack) && !guid.isPlayer()) {
                        var mover = world.entities().view().state(guid);
                        if (mover != null && mover.body().intent() instanceof Intent.MoveTo) {
                            misses.add(
                                    new Miss(
                                            mover.body().at(nanos).distanceTo(pack.position()),
                                            mover.place().distanceTo(pack.position())));
                        }
                    }
                    world.apply(message, nanos);
                };
        var stream = new ObservedStream();

        new RecordedSession("combat")
                .datagrams().stream()
                        .filter(RecordedSession.Datagram::fromServer)
                        .forEach(datagram ->
                                stream.accept(
                                        Packet.parse(datagram.bytes()), datagram.nanos(), 0, sink));

        assertThat(misses).filteredOn(miss -> miss.ofTheLastReport() > 0.9f).hasSizeGreaterThan(5);
        assertThat(misses).allMatch(miss -> miss.ofTheEstimate() < 0.5f);
    }
}
