package org.ispar.world.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.world.runtime.content.Land;
import org.ispar.world.runtime.content.Landblock;
import org.ispar.world.runtime.content.LandblockLoader;
import org.ispar.world.runtime.ports.PortFailure;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the landblocks around the player loaded, and lets go of those left behind. In a dungeon it
 * asks for no neighbours.
 */
final class LandblockStreaming {
    private final EntitySetup setup;
    private final Consumer<Runnable> fifo;
    private final Runnable onLoaded;

    /** Each request has a token, so that the answer to one that was called off is known as late. */
    private final Map<LandblockId, Object> requests = new HashMap<>();

    private @Nullable CellId viewpoint;
    private @Nullable LandblockId centre;
    private boolean areNeighboursRequested;
    private Land land = Land.NONE;

    LandblockStreaming(EntitySetup setup, Consumer<Runnable> fifo, Runnable onLoaded) {
        this.setup = setup;
        this.fifo = fifo;
        this.onLoaded = onLoaded;
    }

    Land land() {
        return land;
    }

    /** Moves the centre, and says whether that unloaded anything. */
    boolean follow(CellId cell) {
        if (setup.landblocks().equals(LandblockLoader.NONE)) {
            return false;
        }
        viewpoint = cell;
        var player = cell.landblock();
        var behind = List.<LandblockId>of();
        if (!player.equals(centre)) {
            centre = player;
            areNeighboursRequested = false;
            // One ring more is kept than is asked for, so that pacing along an edge loads nothing.
            int kept = setup.radius() + 1;
            requests.keySet().removeIf(id -> id.stepsTo(player) > kept);
            behind = land.ids().stream().filter(id -> id.stepsTo(player) > kept).toList();
            land = land.without(behind);
            request(player);
        }
        requestNeighbours();
        return !behind.isEmpty();
    }

    void reset() {
        requests.clear();
        viewpoint = null;
        centre = null;
        land = Land.NONE;
    }

    /** Whether a room is a dungeon's is known only once its own landblock has loaded. */
    private void requestNeighbours() {
        var player = centre;
        if (areNeighboursRequested
                || viewpoint == null
                || player == null
                || (viewpoint.isIndoors()
                        && (!land.has(player) || land.dungeonViewFrom(viewpoint) != null))) {
            return;
        }
        areNeighboursRequested = true;
        for (var id : around(player)) {
            // A loader that answers at once may have moved the player on.
            if (player.equals(centre)) {
                request(id);
            }
        }
    }

    private void request(LandblockId id) {
        if (land.has(id) || requests.containsKey(id)) {
            return;
        }
        var token = new Object();
        requests.put(id, token);
        Consumer<Landblock> done = landblock -> fifo.accept(() -> arrive(landblock, token));
        try {
            setup.landblocks().load(id, done);
        } catch (RuntimeException failure) {
            setup.failures().accept(new PortFailure("load landblock " + id, List.of(failure)));
            done.accept(Landblock.blank(id));
        }
    }

    private void arrive(Landblock landblock, Object token) {
        if (requests.remove(landblock.id(), token)) {
            land = land.with(landblock);
            onLoaded.run();
            requestNeighbours();
        }
    }

    /** The player's own landblock first, and then ring by ring. */
    private List<LandblockId> around(LandblockId player) {
        int radius = setup.radius();
        var ids = new ArrayList<LandblockId>();
        for (int x = Math.max(0, player.x() - radius);
                x <= Math.min(LandblockId.LAST, player.x() + radius);
                x++) {
            for (int y = Math.max(0, player.y() - radius);
                    y <= Math.min(LandblockId.LAST, player.y() + radius);
                    y++) {
                ids.add(new LandblockId(x, y));
            }
        }
        ids.sort(Comparator.comparingInt(player::stepsTo));
        return ids;
    }
}
