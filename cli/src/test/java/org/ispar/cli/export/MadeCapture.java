package org.ispar.cli.export;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.ispar.capture.flight.FlightRecorder;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.protocol.message.vendor.Ware;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.jspecify.annotations.Nullable;

/** One session's messages from a server, a second apart, saved as a capture. */
final class MadeCapture {
    static final int PLAYER = 0x5000_0001;
    static final int FIXED = 0x7A9B_4001;
    static final int DYNAMIC = 0x8000_0001;

    private final FlightRecorder recorder =
            new FlightRecorder(new World(WorldSetup.forReplay(), 0), Runnable::run);
    private long nanos;
    private int events;

    MadeCapture() {
        var host = InetAddress.getLoopbackAddress();
        recorder.opened(new InetSocketAddress(host, 50_000), new InetSocketAddress(host, 9000), 0);
    }

    static WeenieDescriptionBuilder thing(int wcid, String name) {
        return new WeenieDescriptionBuilder()
                .wcid(new WeenieClassId(wcid))
                .name(name)
                .icon(new DataId(0x0600_0001))
                .itemType(ItemType.MISC)
                .objectFlags(ObjectFlags.ATTACKABLE);
    }

    static Position at(int cell, float x) {
        return new Position(
                new CellId(cell), new Vector3(x, 2, 3), new Quaternion(0.6f, 0, 0, 0.8f));
    }

    static Position at(float x) {
        return at(0xA9B4_0001, x);
    }

    static AppraisalResultBuilder appraisal(int guid) {
        return new AppraisalResultBuilder().guid(new ObjectGuid(guid)).success(true);
    }

    MadeCapture create(int guid, WeenieDescriptionBuilder weenie, @Nullable Position position) {
        var physics =
                new PhysicsDescriptionBuilder()
                        .state(PhysicsState.GRAVITY)
                        .stamps(Stamps.ZERO)
                        .setup(new DataId(0x0200_0001))
                        .position(position);
        return add(
                new CreateObject(
                        new ObjectGuid(guid), ModelData.PLAIN, physics.build(), weenie.build()));
    }

    MadeCapture carry(int guid, WeenieDescriptionBuilder weenie) {
        return create(guid, weenie.container(new ObjectGuid(PLAYER)), null);
    }

    MadeCapture shop(int vendor, Ware... wares) {
        return event(
                new VendorShop(
                        new ObjectGuid(vendor),
                        ItemType.FOOD,
                        0,
                        1000,
                        true,
                        0.9f,
                        1.35f,
                        new WeenieClassId(0),
                        0,
                        "",
                        List.of(wares)));
    }

    MadeCapture event(GameEvent event) {
        return add(new EventMessage(new ObjectGuid(PLAYER), ++events, event));
    }

    Path save(Path file, String date) throws IOException {
        recorder.take(nanos).save(file, Instant.parse(date + "T12:00:00Z")::plusNanos);
        return file;
    }

    private MadeCapture add(ServerMessage message) {
        var bytes = Messages.encode(message);
        recorder.received(bytes, 0, bytes.length, 10, nanos);
        nanos += TimeUnit.SECONDS.toNanos(1);
        return this;
    }
}
