package org.ispar.world.runtime.ports;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Sound;

/**
 * The five ports.
 *
 * @param renderer held from when an entity is built until it is destroyed, and acquired anew for
 *     each change of appearance, before the old lease is released
 * @param scripts held from when it is built until it is destroyed
 * @param effects likewise
 * @param lights held while it is in a loaded landblock, by itself or attached, with lighting on
 * @param collision held while it is in a loaded landblock by itself, and not hidden
 */
public record EntityPorts(
        EntityPort<Lease> renderer,
        EntityPort<ScriptLease> scripts,
        EntityPort<EffectLease> effects,
        EntityPort<Lease> lights,
        EntityPort<CollisionLease> collision) {
    /** The ports of a session with no window. */
    public static final EntityPorts HEADLESS =
            new EntityPorts(
                    _ -> Idle.LEASE,
                    _ -> Idle.LEASE,
                    _ -> Idle.LEASE,
                    _ -> Idle.LEASE,
                    CollisionPort.UNPOSED);

    public EntityPorts withCollision(EntityPort<CollisionLease> port) {
        return new EntityPorts(renderer, scripts, effects, lights, port);
    }

    private enum Idle implements ScriptLease, EffectLease {
        LEASE;

        @Override
        public void play(DataId script) {}

        @Override
        public void play(Sound sound, float volume) {}

        @Override
        public void release() {}
    }
}
