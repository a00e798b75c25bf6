package org.ispar.world.runtime;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.jspecify.annotations.Nullable;

/**
 * What follows from where things are: the origin and the loaded landblocks, what is forgotten, and
 * what is built, placed and withdrawn. Both controllers report here once their change is accepted.
 */
final class Presence {
    private final LiveEntityRuntime runtime;
    private final LandblockStreaming streaming;
    private final Pruning pruning;
    private final Projection projection;
    private @Nullable CellId viewpoint;

    Presence(
            LiveEntityRuntime runtime,
            LandblockStreaming streaming,
            Pruning pruning,
            Projection projection) {
        this.runtime = runtime;
        this.streaming = streaming;
        this.pruning = pruning;
        this.projection = projection;
    }

    /** A new incarnation is ready; children that came before it are placed with it. */
    void began(LiveEntity entity) {
        followPlayerIf(entity);
        pruning.reconsider(entity.guid());
        projection.reconcile(entity);
        projection.reconcileChildren(entity);
    }

    void describedAgain(LiveEntity entity) {
        pruning.restart(entity);
    }

    /** An entity has a new place or holder, or none. */
    void moved(LiveEntity entity) {
        followPlayerIf(entity);
        if (!entity.retired) {
            pruning.afterMove(entity);
            projection.reconcile(entity);
        }
    }

    void changed(LiveEntity entity) {
        projection.reconcile(entity);
    }

    void ended(LiveEntity retired, List<LiveEntity> orphans) {
        orphans.forEach(orphan -> pruning.reconsider(orphan.guid()));
        orphans.forEach(projection::reconcile);
        projection.tearDown(retired);
    }

    void reconsider(ObjectGuid guid) {
        pruning.reconsider(guid);
    }

    /** Builds what waited for a landblock. What is built already only takes its place again. */
    void landChanged() {
        look();
        runtime.entities().forEach(projection::reconcile);
    }

    void followPlayer() {
        var player = runtime.find(runtime.player());
        var place = player == null ? null : player.state.place();
        viewFrom(place == null ? null : place.cell());
    }

    /** A capture that starts in mid-session has the player's positions, but never its create. */
    void heardOf(ObjectGuid stranger, CellId cell) {
        if (stranger.equals(runtime.player())
                && runtime.find(stranger) == null
                && cell.isPossible()) {
            viewFrom(cell);
        }
    }

    private void viewFrom(@Nullable CellId cell) {
        if (cell != null && cell.equals(viewpoint)) {
            return;
        }
        viewpoint = cell;
        if (cell != null) {
            runtime.keepOriginNear(cell.landblock());
        }
        if (cell != null && streaming.follow(cell)) {
            landChanged();
        } else {
            look();
        }
    }

    private void followPlayerIf(LiveEntity entity) {
        if (runtime.isPlayer(entity)) {
            followPlayer();
        }
    }

    private void look() {
        pruning.lookFrom(
                viewpoint == null
                        ? VisibleCells.UNKNOWN
                        : VisibleCells.from(viewpoint, streaming.land()));
    }
}
