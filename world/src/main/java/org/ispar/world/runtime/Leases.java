package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.ports.Lease;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** What one incarnation holds of the ports, and what they were last told. */
final class Leases {
    private final Map<PortKind, Lease> held = new EnumMap<>(PortKind.class);

    /** The look that the renderer's lease is of; null until the entity is built. */
    @Nullable Look look;

    /** The scripts and sounds that wait for a model; null unless one is being read. */
    @Nullable List<Runnable> heldCues;

    @Nullable EntityState told;
    boolean projected;
    boolean hidden;

    /** Whether the ports are being called, and whether one of them changed the entity meanwhile. */
    boolean busy;

    boolean changedMeanwhile;

    /** After a port fails, nothing is acquired until then. */
    long retryNanos = WorldTime.NEVER;

    int failures;

    @Nullable Lease of(PortKind kind) {
        return held.get(kind);
    }

    /** Puts a lease, or none, in a kind's place, and gives the one that was there. */
    @Nullable Lease swap(PortKind kind, @Nullable Lease lease) {
        return lease == null ? held.remove(kind) : held.put(kind, lease);
    }

    /** Empties every place. What ties it to the world goes first, and its parts last. */
    List<Lease> takeAll() {
        var all = new ArrayList<Lease>();
        for (var kind :
                List.of(
                        PortKind.COLLISION,
                        PortKind.LIGHTS,
                        PortKind.SCRIPTS,
                        PortKind.EFFECTS,
                        PortKind.RENDERER)) {
            var lease = swap(kind, null);
            if (lease != null) {
                all.add(lease);
            }
        }
        return all;
    }
}
