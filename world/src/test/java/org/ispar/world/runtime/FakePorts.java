package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.terms.Sound;
import org.ispar.world.collision.ObjectShape;
import org.ispar.world.runtime.ports.CollisionLease;
import org.ispar.world.runtime.ports.CollisionPort;
import org.ispar.world.runtime.ports.EffectLease;
import org.ispar.world.runtime.ports.EntityPorts;
import org.ispar.world.runtime.ports.ScriptLease;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** Ports that count what they hand out, and that can be made to fail or to re-enter. */
final class FakePorts {
    /** Every lease that is not yet released. */
    final Set<FakeLease> open = new LinkedHashSet<>();

    /** Runs at the start of every call, such as {@code "acquire RENDERER"}. */
    BiConsumer<String, EntityId> onEachCall = (call, id) -> {};

    private final Map<String, List<Runnable>> once = new HashMap<>();
    private final List<String> trace;

    FakePorts(List<String> trace) {
        this.trace = trace;
    }

    EntityPorts ports() {
        return new EntityPorts(
                entity -> acquire(PortKind.RENDERER, entity),
                entity -> acquire(PortKind.SCRIPTS, entity),
                entity -> acquire(PortKind.EFFECTS, entity),
                entity -> acquire(PortKind.LIGHTS, entity),
                entity -> acquire(PortKind.COLLISION, entity));
    }

    /** Does something inside the next such call for which nothing is yet planned. */
    void during(String call, Runnable action) {
        once.computeIfAbsent(call, _ -> new ArrayList<>()).add(action);
    }

    void fail(String call) {
        during(
                call,
                () -> {
                    throw new IllegalStateException(call + " failed");
                });
    }

    List<FakeLease> leasesOf(EntityId id) {
        return open.stream().filter(lease -> lease.entity.id().equals(id)).toList();
    }

    List<PortKind> rolesOf(EntityId id) {
        return leasesOf(id).stream().map(lease -> lease.role).toList();
    }

    private FakeLease acquire(PortKind role, EntityState entity) {
        if (entity.model() == null) {
            throw new AssertionError(role + " is asked for " + entity + ", which has no model");
        }
        call("acquire " + role, entity.id());
        var lease = new FakeLease(role, entity);
        open.add(lease);
        return lease;
    }

    private void call(String call, EntityId id) {
        trace.add(call);
        onEachCall.accept(call, id);
        var planned = once.getOrDefault(call, List.of());
        if (!planned.isEmpty()) {
            planned.removeFirst().run();
        }
    }

    final class FakeLease implements ScriptLease, EffectLease, CollisionLease {
        final PortKind role;
        EntityState entity;
        boolean letGo;

        FakeLease(PortKind role, EntityState entity) {
            this.role = role;
            this.entity = entity;
        }

        @Override
        public void update(EntityState changed) {
            requireHeld();
            entity = changed;
            call("update " + role, entity.id());
        }

        @Override
        public @Nullable ObjectShape shape() {
            return CollisionPort.UNPOSED.acquire(entity).shape();
        }

        @Override
        public void play(DataId script) {
            requireHeld();
            call("play " + script, entity.id());
        }

        @Override
        public void play(Sound sound, float volume) {
            requireHeld();
            call("play " + sound, entity.id());
        }

        @Override
        public void release() {
            if (!open.contains(this)) {
                throw new AssertionError(role + " of " + entity + " is released twice");
            }
            letGo = true;
            call("release " + role, entity.id());
            open.remove(this);
        }

        // An Error, since the runtime rightly survives any exception of a port's.
        private void requireHeld() {
            if (letGo) {
                throw new AssertionError(role + " of " + entity + " is used after its release");
            }
        }
    }
}
