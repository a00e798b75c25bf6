package org.ispar.world.runtime;

import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.motion.WorldTime;
import org.ispar.world.runtime.view.EntityTable;

/**
 * Decides when each entity is forgotten. The server sends no delete for what goes out of sight:
 * both sides forget it by the same rule.
 */
final class Pruning {
    /**
     * The server's 25 s, and a margin for its tick and the network. To forget early leaves an
     * object invisible, since the server wouldn't send it again; to forget late is harmless.
     */
    static final int FORGET_SECONDS = 27;

    private final LiveEntityRuntime runtime;
    private final EntityHost host;
    private VisibleCells sight = VisibleCells.UNKNOWN;

    Pruning(LiveEntityRuntime runtime, EntityHost host) {
        this.runtime = runtime;
        this.host = host;
    }

    /**
     * Takes a new viewpoint. Only this looks at every entity, and nearly all were in the old sight.
     */
    void lookFrom(VisibleCells now) {
        if (!now.equals(sight)) {
            sight = now;
            runtime.entities().forEach(this::judge);
        }
    }

    /** After an entity has moved: what hangs on it is judged only if its own fate has changed. */
    void afterMove(LiveEntity entity) {
        if (judge(entity)) {
            reconsider(entity.guid());
        }
    }

    /** Judges an object, and all that it contains, wields and holds. */
    void reconsider(ObjectGuid guid) {
        reconsider(guid, EntityTable.MAX_DEPTH);
    }

    /** The server has described it again, so the server's own count has begun anew. */
    void restart(LiveEntity entity) {
        entity.forgetNanos = WorldTime.NEVER;
        reconsider(entity.guid());
    }

    private void reconsider(ObjectGuid guid, int depthLeft) {
        var entity = runtime.find(guid);
        if (entity != null) {
            judge(entity);
        }
        if (depthLeft > 0) {
            Consumer<ObjectGuid> deeper = below -> reconsider(below, depthLeft - 1);
            runtime.childrenOf(guid).forEach(deeper);
            host.forEachDependent(guid, deeper);
        }
    }

    /** Starts or stops the count, and says whether it did. */
    private boolean judge(LiveEntity entity) {
        boolean held = !sight.isKnown() || isHeld(entity, EntityTable.MAX_DEPTH);
        if (held == (entity.forgetNanos == WorldTime.NEVER)) {
            return false;
        }
        entity.forgetNanos =
                held ? WorldTime.NEVER : WorldTime.after(runtime.nowNanos(), FORGET_SECONDS);
        runtime.schedule(entity);
        return true;
    }

    private boolean isHeld(LiveEntity entity, int depthLeft) {
        var place = entity.state.place();
        if ((place != null && sight.covers(place.cell()))
                || runtime.isPlayer(entity)
                || host.isKept(entity.guid())) {
            return true;
        }
        var parent = entity.state.parent().orElse(ObjectGuid.NONE);
        var wielder = host.wielderOf(entity.guid());
        return holds(parent, depthLeft) || (!wielder.equals(parent) && holds(wielder, depthLeft));
    }

    private boolean holds(ObjectGuid holder, int depthLeft) {
        var entity = holder.isNone() || depthLeft == 0 ? null : runtime.find(holder);
        return entity != null && isHeld(entity, depthLeft - 1);
    }
}
