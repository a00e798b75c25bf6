package org.ispar.window.actors;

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
    private final Map<EntityId, RenderLease> roles = new HashMap<>();
    private final Set<RenderLease> newcomers = new LinkedHashSet<>();

    private class Claim implements ScriptLease, EffectLease {
        final RenderLease role;

        Claim(EntityState entity) {
            role = claim(entity);
        }

        @Override
        public void play(DataId script) {
            role.cue(puppet -> puppet.play(script));
        }

        @Override
        public void play(Sound sound, float volume) {
            role.cue(puppet -> puppet.play(sound, volume));
        }

        @Override
        public void release() {
            giveUp(role);
        }
    }

    private final class Light extends Claim {
        Light(EntityState entity) {
            super(entity);
            role.isLit = true;
        }

        @Override
        public void release() {
            role.isLit = false;
            super.release();
        }
    }

    public EntitySetup attach(EntitySetup setup) {
        return setup.with(
                new EntityPorts(
                        this::dress,
                        Claim::new,
                        Claim::new,
                        Light::new,
                        setup.ports().collision()));
    }

    /** A role that came and went unseen is not among them. */
    synchronized List<RenderLease> takeNewcomers() {
        if (newcomers.isEmpty()) {
            return List.of();
        }
        var taken = List.copyOf(newcomers);
        newcomers.clear();
        return taken;
    }

    private Lease dress(EntityState entity) {
        var claim = new Claim(entity);
        claim.role.model = entity.model();
        return claim;
    }

    private synchronized RenderLease claim(EntityState entity) {
        var role = roles.computeIfAbsent(entity.id(), id -> new RenderLease(id, entity.guid()));
        if (role.leases++ == 0) {
            newcomers.add(role);
        }
        return role;
    }

    private synchronized void giveUp(RenderLease role) {
        if (--role.leases == 0) {
            role.hasEnded = true;
            roles.remove(role.id);
            newcomers.remove(role);
        }
    }
}
