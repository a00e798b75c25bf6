package org.ispar.world.runtime;

import static org.ispar.world.runtime.NaiveWorld.NONE;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.world.runtime.view.Authority;

/** Takes each step in the runtime and in the naive world. */
final class Simulation {
    static final List<PhysicsState> STATES =
            List.of(
                    PhysicsState.GRAVITY,
                    PhysicsState.LIGHTING_ON,
                    PhysicsState.HIDDEN,
                    PhysicsState.HIDDEN.with(PhysicsState.LIGHTING_ON),
                    PhysicsState.MISSILE,
                    PhysicsState.GRAVITY.with(PhysicsState.LIGHTING_ON));

    private static final List<Double> SPANS = List.of(0.0, 0.3, 2.0, 13.0, 26.0, 1e6);

    final TestEntities stage = TestEntities.empty();
    final NaiveWorld model = new NaiveWorld();

    /** When a port last failed for each incarnation. */
    final Map<EntityId, Long> failedAt = new HashMap<>();

    private final boolean pastTheQueue;
    private final ArrayDeque<SimulationStep> nested = new ArrayDeque<>();
    private boolean nestNext;
    private int callsUntilFailure = NONE;

    /** With {@code pastTheQueue} a port re-enters at once, which the naive world can't follow. */
    Simulation(boolean pastTheQueue) {
        this.pastTheQueue = pastTheQueue;
        stage.loadsAtOnce = false;
        stage.entities.namePlayer(guid(NaiveWorld.PLAYER));
        stage.ports.onEachCall = this::onPortCall;
    }

    static ObjectGuid guid(int who) {
        return who == NONE ? ObjectGuid.NONE : new ObjectGuid(0x8000_0001 + who);
    }

    /** Near a landblock's northern edge, so that whatever runs crosses it. */
    static Position place(int choice) {
        return Spots.in(
                new LandblockId(NaiveWorld.COLUMNS.get(choice), 10).cell(8), 3 * choice, 190, 0);
    }

    void take(SimulationStep step) {
        if (nestNext) {
            nestNext = false;
            nested.add(step);
        } else {
            stage.objects.run(() -> perform(step));
        }
        stage.forgetTrace();
    }

    /** Lets the ports work, and ends the session. */
    void finish() {
        stage.ports.onEachCall = (call, id) -> {};
        stage.entities.reset();
    }

    private void onPortCall(String call, EntityId id) {
        var step = nested.poll();
        if (step != null && pastTheQueue) {
            perform(step);
        } else if (step != null) {
            stage.objects.post(() -> perform(step));
        }
        if (callsUntilFailure != NONE && callsUntilFailure-- == 0) {
            failedAt.put(id, stage.nowNanos);
            throw new IllegalStateException(call + " failed");
        }
    }

    private void perform(SimulationStep step) {
        var who = guid(step.who());
        switch (step.kind()) {
            case PORT_FAILS -> callsUntilFailure = step.choice();
            case PORT_REENTERS -> nestNext = true;
            case LOAD -> {
                stage.loadsAtOnce = step.choice() > 1;
                List.copyOf(stage.loads).reversed().forEach(Runnable::run);
                stage.loads.clear();
            }
            case TIME -> {
                // Now and then the clock is set back.
                long nanos =
                        step.stampOffset() == 0xFFFF
                                ? stage.nowNanos - 5
                                : stage.in(SPANS.get(step.choice()));
                stage.nowNanos = Math.max(stage.nowNanos, nanos);
                model.timeIs(nanos);
                stage.entities.advance(nanos);
            }
            case KEEP -> {
                if (!model.kept.remove(step.who())) {
                    model.kept.add(step.who());
                }
                stage.objects.kept.clear();
                model.kept.forEach(kept -> stage.objects.kept.add(guid(kept)));
                reconsider(who);
            }
            case WIELD -> {
                model.wielders.put(step.who(), step.choice() < 2 ? NONE : step.other());
                stage.objects.wielders.put(who, guid(model.wielders.get(step.who())));
                reconsider(who);
            }
            case RESET -> {
                model.reset();
                stage.entities.reset();
                stage.entities.namePlayer(guid(NaiveWorld.PLAYER));
            }
            default -> {
                var news = resolve(step);
                model.hear(news);
                stage.entities.apply(messageOf(news));
            }
        }
    }

    private void reconsider(ObjectGuid guid) {
        model.judge();
        stage.entities.reconsider(guid);
    }

    private NaiveWorld.News resolve(SimulationStep step) {
        var kind = step.kind();
        int instance =
                offset(
                        kind == SimulationStep.Kind.PARENT ? step.other() : step.who(),
                        body -> body.instance,
                        step.instanceOffset());
        int stamp =
                offset(
                        step.who(),
                        body ->
                                switch (kind) {
                                    case MOVEMENT -> body.movement;
                                    case STATE -> body.state;
                                    case VECTOR -> body.vector;
                                    case APPEARANCE -> body.appearance;
                                    default -> body.position;
                                },
                        step.stampOffset());
        int second =
                offset(
                        step.who(),
                        body -> kind == SimulationStep.Kind.MOVEMENT ? body.control : body.teleport,
                        step.secondOffset());
        return new NaiveWorld.News(
                kind, step.who(), step.other(), instance, stamp, second, step.choice());
    }

    private int offset(int who, ToIntFunction<NaiveWorld.Body> stamp, int offset) {
        var body = model.bodies.get(who);
        return ((body == null ? 0 : stamp.applyAsInt(body)) + offset) & 0xFFFF;
    }

    private static ServerMessage messageOf(NaiveWorld.News news) {
        var thing = thing(guid(news.who())).instance(news.instance());
        int stamp = news.stamp();
        return switch (news.kind()) {
            case CREATE -> described(thing, news).at(place(news.choice())).create();
            case CREATE_HELD -> described(thing, news).heldBy(guid(news.other())).create();
            case CREATE_NOWHERE -> described(thing, news).create();
            case RECREATE -> described(thing, news).at(place(news.choice())).recreate();
            case POSITION ->
                    thing.stamp(Authority.TELEPORT, news.second())
                            .moved(stamp, place(news.choice()));
            case PARENT ->
                    thing(guid(news.other()))
                            .instance(news.instance())
                            .takes(guid(news.who()), stamp);
            case PICKUP -> thing.pickedUp(stamp);
            case MOVEMENT ->
                    thing.stamp(Authority.SERVER_CONTROL, news.second())
                            .told(
                                    stamp,
                                    switch (news.choice()) {
                                        case 0 -> TestMoves.STAND;
                                        case 1 -> TestMoves.face(guid(news.other()), 90);
                                        case 2, 3 ->
                                                TestMoves.chase(
                                                        guid(news.other()),
                                                        place(news.choice()),
                                                        TestMoves.USUAL);
                                        default -> TestMoves.RUN;
                                    });
            case STATE -> thing.restated(stamp, STATES.get(news.choice()));
            case VECTOR -> thing.pushed(stamp, new Vector3(6 * news.choice(), 3, news.other()));
            case APPEARANCE -> thing.dressed(stamp, TestThing.clothes(news.choice()));
            case DELETE -> thing.delete();
            default -> throw new AssertionError(news);
        };
    }

    private static TestThing described(TestThing thing, NaiveWorld.News news) {
        return thing.stamp(Authority.POSITION, news.stamp())
                .stamp(Authority.STATE, news.stamp())
                .stamp(Authority.APPEARANCE, news.stamp())
                .stamp(Authority.TELEPORT, news.second())
                .state(STATES.get(news.choice()))
                .wearing(TestThing.clothes(news.choice()));
    }
}
