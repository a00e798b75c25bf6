package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Sound;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.ports.CollisionLease;
import org.ispar.world.runtime.ports.EffectLease;
import org.ispar.world.runtime.ports.Lease;
import org.ispar.world.runtime.ports.PortFailure;
import org.ispar.world.runtime.ports.ScriptLease;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;

/**
 * Brings what an entity holds of the ports into line with its state. It compares, and doesn't
 * follow messages, so building, withdrawal, re-entry and retry are one path, and none can acquire
 * twice. A port may fail or change the world, so the entity is checked again after each call.
 */
final class Projection {
    private static final List<PortKind> ALL = List.of(PortKind.values());
    private static final List<PortKind> FOR_LIFE =
            List.of(PortKind.RENDERER, PortKind.EFFECTS, PortKind.SCRIPTS);

    private final LiveEntityRuntime runtime;
    private final LandblockStreaming streaming;
    private final EntitySetup setup;
    private final ModelStreaming models;

    Projection(
            LiveEntityRuntime runtime,
            LandblockStreaming streaming,
            EntitySetup setup,
            Consumer<Runnable> fifo) {
        this.runtime = runtime;
        this.streaming = streaming;
        this.setup = setup;
        this.models = new ModelStreaming(runtime, setup.models(), fifo);
    }

    void reconcile(LiveEntity entity) {
        if (entity.retired || (entity.leases == null && !isInLoadedLand(entity))) {
            return;
        }
        if (entity.leases == null) {
            entity.leases = new Leases();
        }
        var leases = entity.leases;
        if (leases.retryNanos <= runtime.nowNanos()) {
            leases.retryNanos = WorldTime.NEVER;
        }
        leases.changedMeanwhile = true;
        if (leases.busy) {
            return;
        }
        boolean wasProjected = leases.projected;
        leases.busy = true;
        try {
            while (leases.changedMeanwhile && !entity.retired) {
                leases.changedMeanwhile = false;
                pass(entity, leases);
            }
        } finally {
            leases.busy = false;
        }
        if (leases.projected != wasProjected) {
            reconcileChildren(entity);
        }
    }

    void reconcileChildren(LiveEntity parent) {
        for (var guid : runtime.childrenOf(parent.guid())) {
            var child = runtime.find(guid);
            if (child != null) {
                reconcile(child);
            }
        }
    }

    /** Releases all that a retired incarnation holds. */
    void tearDown(LiveEntity entity) {
        if (entity.leases != null) {
            release(entity, entity.leases.takeAll());
        }
    }

    /** Plays something on an entity, and holds it back if the entity waits for its first model. */
    void cue(LiveEntity entity, Runnable playing) {
        models.whenBuilt(entity, playing);
    }

    void play(LiveEntity entity, PlayScript script, float intensity) {
        var model = entity.state.model();
        if (model != null) {
            play(entity, model.scriptFor(script, intensity));
        }
    }

    void play(LiveEntity entity, DataId script) {
        if (!script.isNone()
                && entity.leases != null
                && entity.leases.of(PortKind.SCRIPTS) instanceof ScriptLease lease) {
            call(entity, lease, scripts -> scripts.play(script));
        }
    }

    void play(LiveEntity entity, Sound sound, float volume) {
        if (entity.leases != null
                && entity.leases.of(PortKind.EFFECTS) instanceof EffectLease lease) {
            call(entity, lease, effects -> effects.play(sound, volume));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new value, and this runs often.
    private void pass(LiveEntity entity, Leases leases) {
        leases.projected = isInLoadedLand(entity);
        boolean wantsModel =
                leases.look == null ? leases.projected : leases.look != entity.state.look();
        if (wantsModel && leases.retryNanos == WorldTime.NEVER) {
            build(entity, leases);
        }
        if (leases.look == null) {
            return;
        }
        var state = entity.state;
        boolean untold = leases.told != state;
        leases.told = state;
        for (var kind : ALL) {
            if (entity.retired || leases.changedMeanwhile) {
                leases.told = null;
                return;
            }
            sync(entity, leases, kind, untold);
        }
        publishShape(entity, leases);
    }

    /** Snapshots are read on any thread, so what the collision port says goes into the state. */
    private void publishShape(LiveEntity entity, Leases leases) {
        var shape =
                leases.of(PortKind.COLLISION) instanceof CollisionLease lease
                        ? lease.shape()
                        : null;
        if (!entity.retired
                && !leases.changedMeanwhile
                && !Objects.equals(shape, entity.state.shape())) {
            runtime.commit(entity, entity.state.shaped(shape));
            leases.told = entity.state;
        }
    }

    /**
     * Builds an entity, or its new appearance. All is acquired before anything is published, so a
     * failure leaves what was there.
     */
    private void build(LiveEntity entity, Leases leases) {
        var ticket = entity.ticket(Authority.APPEARANCE);
        var look = entity.state.look();
        var kinds = leases.look == null ? FOR_LIFE : List.of(PortKind.RENDERER);
        List<Lease> acquired = new ArrayList<>();
        try {
            var model = models.modelOf(entity, leases, () -> reconcile(entity));
            if (model == null) {
                return;
            }
            for (int i = 0; i < kinds.size() && ticket.isValid(); i++) {
                acquired.add(kinds.get(i).portOf(setup.ports()).acquire(entity.state.with(model)));
            }
            if (ticket.isValid()) {
                runtime.commit(entity, entity.state.with(model));
                leases.told = leases.look == null && !leases.changedMeanwhile ? entity.state : null;
                leases.look = look;
                leases.failures = 0;
                acquired = exchange(leases, kinds, acquired);
            }
        } catch (RuntimeException failure) {
            failed(entity, leases, "build", failure);
        }
        // What was replaced; or, if it failed or was overtaken, what it had got so far.
        release(entity, acquired.reversed());
    }

    private static List<Lease> exchange(Leases leases, List<PortKind> kinds, List<Lease> acquired) {
        var replaced = new ArrayList<Lease>();
        for (int i = 0; i < kinds.size(); i++) {
            var previous = leases.swap(kinds.get(i), acquired.get(i));
            if (previous != null) {
                replaced.add(previous);
            }
        }
        return replaced;
    }

    private void sync(LiveEntity entity, Leases leases, PortKind kind, boolean untold) {
        var state = entity.state;
        var lease = leases.of(kind);
        if (lease == null) {
            if (wants(kind, state, leases) && leases.retryNanos == WorldTime.NEVER) {
                enter(entity, leases, kind);
            }
        } else if (!wants(kind, state, leases)) {
            leases.swap(kind, null);
            release(entity, List.of(lease));
        } else if (untold) {
            call(entity, lease, held -> held.update(state));
        }
        if (kind == PortKind.SCRIPTS && leases.hidden != state.state().has(PhysicsState.HIDDEN)) {
            leases.hidden = !leases.hidden;
            play(entity, leases.hidden ? PlayScript.HIDDEN : PlayScript.UN_HIDE, 1);
        }
    }

    private static boolean wants(PortKind kind, EntityState state, Leases leases) {
        return switch (kind) {
            case RENDERER, EFFECTS, SCRIPTS -> true;
            case LIGHTS -> leases.projected && state.state().has(PhysicsState.LIGHTING_ON);
            case COLLISION ->
                    leases.projected
                            && state.place() != null
                            && !state.state().has(PhysicsState.HIDDEN);
        };
    }

    private void enter(LiveEntity entity, Leases leases, PortKind kind) {
        Lease lease;
        try {
            lease = kind.portOf(setup.ports()).acquire(entity.state);
        } catch (RuntimeException failure) {
            failed(entity, leases, "place", failure);
            return;
        }
        if (entity.retired) {
            release(entity, List.of(lease));
        } else {
            leases.swap(kind, lease);
        }
    }

    private <L extends Lease> void call(LiveEntity entity, L lease, Consumer<L> action) {
        try {
            action.accept(lease);
        } catch (RuntimeException failure) {
            setup.failures().accept(new PortFailure("update " + entity.state, List.of(failure)));
        }
    }

    private void failed(LiveEntity entity, Leases leases, String work, RuntimeException failure) {
        leases.retryNanos = Backoff.retryNanos(runtime.nowNanos(), leases.failures++);
        runtime.schedule(entity);
        setup.failures().accept(new PortFailure(work + " " + entity.state, List.of(failure)));
    }

    private void release(LiveEntity entity, List<Lease> leases) {
        if (!leases.isEmpty()) {
            runtime.teardowns().release(entity.state.id(), leases, runtime.nowNanos());
        }
    }

    private boolean isInLoadedLand(LiveEntity entity) {
        var root = runtime.table().rootOf(entity.state);
        return root != null
                && root.place() != null
                && streaming.land().has(root.place().cell().landblock());
    }
}
