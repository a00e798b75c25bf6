package org.ispar.window.entities;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.EntityId;
import org.ispar.core.terms.Sound;
import org.ispar.world.runtime.EntitySetup;
import org.ispar.world.runtime.ports.EffectLease;
import org.ispar.world.runtime.ports.EntityPorts;
import org.ispar.world.runtime.ports.Lease;
import org.ispar.world.runtime.ports.ScriptLease;
import org.ispar.world.runtime.view.EntityState;

/**
 * One world's ports. They only take notes, for the render thread to read when it next can. So the
 * world never waits for a frame, and however long the window is stalled, there is no more to read
 * than a note for each entity.
 */
public final class RenderPorts {
    private final Map<EntityId, RenderLease> leasesByEntity = new HashMap<>();
    private final Set<RenderLease> added = new LinkedHashSet<>();

    private class Claim implements ScriptLease, EffectLease {
        final RenderLease lease;

        Claim(EntityState entity) {
            lease = claim(entity);
        }

        @Override
        public void play(DataId script) {
            lease.queue(animated -> animated.play(script));
        }

        @Override
        public void play(Sound sound, float volume) {
            lease.queue(animated -> animated.play(sound, volume));
        }

        @Override
        public void release() {
            giveUp(lease);
        }
    }

    private final class Light extends Claim {
        Light(EntityState entity) {
            super(entity);
            lease.isLit = true;
        }

        @Override
        public void release() {
            lease.isLit = false;
            super.release();
        }
    }

    public EntitySetup attach(EntitySetup setup) {
        return setup.with(
                new EntityPorts(
                        this::acquireModel,
                        Claim::new,
                        Claim::new,
                        Light::new,
                        setup.ports().collision()));
    }

    /**
     * For when its world is drawn again after another: every entity is new to the scene, and what
     * they played meanwhile is stale.
     */
    synchronized void startOver() {
        for (var lease : leasesByEntity.values()) {
            if (added.add(lease)) {
                lease.dropEffects();
            }
        }
    }

    /** A lease that came and went unseen is not among them. */
    synchronized List<RenderLease> takeAdded() {
        if (added.isEmpty()) {
            return List.of();
        }
        var taken = List.copyOf(added);
        added.clear();
        return taken;
    }

    private Lease acquireModel(EntityState entity) {
        var claim = new Claim(entity);
        claim.lease.model = entity.model();
        return claim;
    }

    private synchronized RenderLease claim(EntityState entity) {
        var lease =
                leasesByEntity.computeIfAbsent(
                        entity.id(), id -> new RenderLease(id, entity.guid()));
        if (lease.claims++ == 0) {
            added.add(lease);
        }
        return lease;
    }

    private synchronized void giveUp(RenderLease lease) {
        if (--lease.claims == 0) {
            lease.hasEnded = true;
            leasesByEntity.remove(lease.id);
            added.remove(lease);
        }
    }
}
