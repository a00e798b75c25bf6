package org.ispar.world.runtime;

import static org.ispar.world.runtime.Spots.PLAYER;
import static org.ispar.world.runtime.Spots.SQUARE;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.Table;
import org.ispar.dat.record.effect.PhysicsScriptTable;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.world.motion.Pace;
import org.ispar.world.runtime.content.Landblock;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.ports.PortFailure;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;

/** The entities between a fake world and fake ports, on a clock that the test moves. */
final class TestEntities {
    static final DataId HIDING = new DataId(0x3300_0001);
    static final DataId APPEARING = new DataId(0x3300_0002);

    private static final PhysicsScriptTable SCRIPTS =
            new PhysicsScriptTable(
                    DataId.NONE,
                    Table.of(
                            0,
                            Map.of(
                                    PlayScript.HIDDEN,
                                    always(HIDING),
                                    PlayScript.UN_HIDE,
                                    always(APPEARING))));

    /** Every call out, to the world and to the ports, in order. */
    final List<String> trace = new ArrayList<>();

    final FakeObjects objects = new FakeObjects(trace);
    final FakePorts ports = new FakePorts(trace);
    final List<PortFailure> failures = new ArrayList<>();

    /** The landblocks that were asked for while loading was held up. */
    final List<Runnable> loads = new ArrayList<>();

    final EntitySetup setup;
    final LiveEntities entities;
    boolean loadsAtOnce = true;
    int modelsRead;
    long nowNanos;

    TestEntities(EntitySetup base, UnaryOperator<EntitySetup> changes) {
        setup =
                changes.apply(
                                base.reportingTo(failures::add)
                                        .withContent(
                                                this::modelOf,
                                                (id, done) -> {
                                                    loads.add(
                                                            () -> done.accept(Landblock.blank(id)));
                                                    if (loadsAtOnce) {
                                                        loads.removeLast().run();
                                                    }
                                                }))
                        .with(ports.ports());
        entities = new LiveEntities(objects, setup);
        entities.advance(nowNanos);
    }

    static TestEntities empty() {
        return new TestEntities(EntitySetup.forReplay(), setup -> setup);
    }

    /** A replay, with the player on the square and the land around it loaded. */
    static TestEntities village() {
        return empty().enter(SQUARE);
    }

    /** The same in a live session. */
    static TestEntities liveVillage() {
        return new TestEntities(EntitySetup.forClient(), setup -> setup).enter(SQUARE);
    }

    TestEntities enter(Position place) {
        return with(new PlayerCreate(PLAYER), thing(PLAYER).at(place).create());
    }

    /** Sets the scene, which is then left out of the trace. */
    TestEntities with(ServerMessage... messages) {
        receive(messages);
        forgetTrace();
        return this;
    }

    void forgetTrace() {
        trace.clear();
        objects.events.clear();
        objects.ignored.clear();
        failures.clear();
    }

    /** Through the queue, as all messages come. */
    void receive(ServerMessage... messages) {
        for (var message : messages) {
            objects.run(() -> entities.apply(message));
        }
    }

    /** Past the queue, in the middle of whatever is being done: the worst that a port could do. */
    void intrude(ServerMessage message) {
        entities.apply(message);
    }

    void pass(double seconds) {
        nowNanos = in(seconds);
        objects.run(() -> entities.advance(nowNanos));
    }

    long in(double seconds) {
        return nowNanos + Math.round(seconds * 1e9);
    }

    void finishLoading() {
        while (!loads.isEmpty()) {
            objects.run(loads.removeFirst());
        }
    }

    /** Teleports the player, with stamps that are new. */
    void recall(Position to) {
        receive(
                thing(PLAYER)
                        .stamp(Authority.TELEPORT, next(Authority.TELEPORT))
                        .moved(next(Authority.POSITION), to));
    }

    EntityView view() {
        return entities.view();
    }

    boolean has(ObjectGuid guid) {
        return view().state(guid) != null;
    }

    EntityState entity(ObjectGuid guid) {
        return Objects.requireNonNull(view().state(guid), guid + " has no entity");
    }

    int stamp(ObjectGuid guid, Authority authority) {
        return entity(guid).stamp(authority).value();
    }

    Position estimate(ObjectGuid guid) {
        return view().position(guid).orElseThrow();
    }

    List<PortKind> roles(ObjectGuid guid) {
        return ports.rolesOf(entity(guid).id());
    }

    List<FakePorts.FakeLease> leases(ObjectGuid guid) {
        return ports.leasesOf(entity(guid).id());
    }

    /** The trace, less the mere updates of leases. */
    List<String> calls() {
        return trace.stream().filter(call -> !call.startsWith("update")).toList();
    }

    private int next(Authority authority) {
        return entity(PLAYER).stamp(authority).next().value();
    }

    private Model modelOf(Look look) {
        modelsRead++;
        return new Model(look, Model.placeholder(look).appearance(), SCRIPTS, Pace.USUAL);
    }

    private static PhysicsScriptTable.Choices always(DataId script) {
        return new PhysicsScriptTable.Choices(List.of(new PhysicsScriptTable.Choice(1, script)));
    }
}
