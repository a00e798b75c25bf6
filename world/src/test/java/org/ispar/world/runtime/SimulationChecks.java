package org.ispar.world.runtime;

import static org.ispar.world.runtime.NaiveWorld.NONE;
import static org.ispar.world.runtime.Simulation.guid;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PhysicsState;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;

/** What must hold after every step. Plain comparisons, since they run millions of times. */
final class SimulationChecks {
    /** The longest that a failed port is left alone. */
    private static final long RETRY_NANOS = 64_000_000_000L;

    private static final Set<PortKind> FOR_LIFE =
            EnumSet.of(PortKind.RENDERER, PortKind.SCRIPTS, PortKind.EFFECTS);

    private final Simulation run;
    private final Map<EntityId, Integer> incarnations = new HashMap<>();
    private final Map<Integer, EntityId> ids = new HashMap<>();

    SimulationChecks(Simulation run) {
        this.run = run;
    }

    void theRuntimeEqualsTheModel() {
        var view = run.stage.view();
        same("entities", view.size(), run.model.bodies.size());
        same("waiting messages", run.stage.entities.counts().waiting(), run.model.waitingCount());
        run.model.bodies.forEach((who, body) -> {
            var entity = Objects.requireNonNull(view.state(guid(who)), "an entity is missing");
            same(
                    "the incarnation of an id",
                    incarnations.computeIfAbsent(entity.id(), _ -> body.incarnation),
                    body.incarnation);
            same(
                    "the id of an incarnation",
                    ids.computeIfAbsent(body.incarnation, _ -> entity.id()),
                    entity.id());
            same(
                    "stamps",
                    stampsOf(entity),
                    List.of(
                            body.position,
                            body.movement,
                            body.state,
                            body.vector,
                            body.teleport,
                            body.control,
                            0,
                            body.appearance,
                            body.instance));
            same("place", entity.place(), body.place == NONE ? null : Simulation.place(body.place));
            same("parent", entity.parent().orElse(ObjectGuid.NONE), guid(body.parent));
            same(
                    "being somewhere",
                    view.position(guid(who)).isPresent(),
                    run.model.rootPlace(who) != NONE);
            same("state", entity.state(), Simulation.STATES.get(body.bits));
            same("appearance", entity.look().changes(), TestThing.clothes(body.clothes));
        });
    }

    void bothTablesGoTogetherAndNoEntityIsInTwoBuckets() {
        var view = run.stage.view();
        var guids = new HashSet<ObjectGuid>();
        var placed = new HashSet<ObjectGuid>();
        for (var entity : view.table().states().values()) {
            guids.add(entity.guid());
            if (entity.place() != null) {
                placed.add(entity.guid());
            }
        }
        same("the two tables", run.stage.objects.names.keySet(), guids);
        var filed = view.table().buckets().guids();
        same("bucket entries", filed.size(), placed.size());
        for (var guid : placed) {
            var found = view.within(view.position(guid).orElseThrow(), 0.01f);
            same("being found where it is", found.contains(view.state(guid)), true);
        }
    }

    void noResourceIsAcquiredTwiceOrLeftBehind() {
        var view = run.stage.view();
        var held = new HashMap<EntityId, Set<PortKind>>();
        for (var lease : run.stage.ports.open) {
            var id = lease.entity.id();
            if (lease.letGo) {
                same("a failed release being retried", isExcused(id), true);
            } else {
                same(
                        "a first lease of " + lease.role,
                        held.computeIfAbsent(id, _ -> EnumSet.noneOf(PortKind.class))
                                .add(lease.role),
                        true);
            }
        }
        for (var entity : view.table().states().values()) {
            var has = Objects.requireNonNullElse(held.remove(entity.id()), Set.<PortKind>of());
            var wanted = wantedBy(entity, view);
            same("holding no more than is wanted", wanted.containsAll(has), true);
            if (!isExcused(entity.id())) {
                same("leases", has, wanted);
                same(
                        "the look that is shown",
                        entity.model() == null ? entity.look() : entity.model().look(),
                        entity.look());
            }
        }
        same("leases of the dead", held, Map.of());
    }

    private boolean isExcused(EntityId id) {
        return run.failedAt.containsKey(id)
                && run.stage.nowNanos - run.failedAt.get(id) < RETRY_NANOS;
    }

    private static Set<PortKind> wantedBy(EntityState entity, EntityView view) {
        var root = entity;
        while (root != null && root.holder() != null) {
            root = view.state(root.holder().parent());
        }
        boolean loaded =
                root != null
                        && root.place() != null
                        && view.land().has(root.place().cell().landblock());
        var wanted = EnumSet.noneOf(PortKind.class);
        if (loaded || entity.model() != null) {
            wanted.addAll(FOR_LIFE);
        }
        if (loaded && entity.state().has(PhysicsState.LIGHTING_ON)) {
            wanted.add(PortKind.LIGHTS);
        }
        if (loaded && entity.place() != null && !entity.state().has(PhysicsState.HIDDEN)) {
            wanted.add(PortKind.COLLISION);
        }
        return wanted;
    }

    private static List<Integer> stampsOf(EntityState entity) {
        var stamps = new ArrayList<Integer>();
        for (var authority : Authority.values()) {
            stamps.add(entity.stamp(authority).value());
        }
        return stamps;
    }

    private static void same(String what, Object actual, Object expected) {
        if (!Objects.equals(actual, expected)) {
            throw new AssertionError(what + ": expected " + expected + ", but found " + actual);
        }
    }
}
