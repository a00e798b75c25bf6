package org.ispar.client.movement;

import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.ispar.client.action.TaskHost;
import org.ispar.core.identity.CellId;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.collision.CollisionRegion;
import org.jspecify.annotations.Nullable;

/** The geometry around the player, read in the background, and moved along as the player goes. */
final class NearbyGeometry {
    private final TaskHost host;
    private final SliceQueue background;
    private final @Nullable CollisionCache geometry;
    private @Nullable CollisionRegion region;
    private @Nullable CellId loadingFor;
    private CompletableFuture<CollisionRegion> loading = new CompletableFuture<>();

    NearbyGeometry(TaskHost host, SliceQueue background, @Nullable CollisionCache geometry) {
        this.host = host;
        this.background = background;
        this.geometry = geometry;
    }

    /** Null without the DATs. */
    @Nullable CollisionCache geometry() {
        return geometry;
    }

    /**
     * Whether {@link #regionWith} can answer for a cell. If it isn't that of the region's middle,
     * reading starts.
     */
    boolean isReadyFor(CellId cell) {
        if (geometry == null || (region != null && region.isAround(cell))) {
            return true;
        }
        var _ = load(geometry, cell);
        return region != null && region.has(cell) && !region.isDungeon();
    }

    /** Ends, on the loop, once it is worth asking {@link #isReadyFor} again. */
    CompletableFuture<?> whenReadyFor(CellId cell) {
        return isReadyFor(cell) ? CompletableFuture.completedFuture(cell) : loading;
    }

    /** Null if the DATs lack the cell, or there are none. */
    @Nullable CollisionRegion regionWith(CellId cell) {
        return region != null && region.has(cell) ? region : null;
    }

    /**
     * Does long work in the background, and ends on the loop. Each slice gives null until the last.
     */
    <T> CompletableFuture<T> inSlices(Supplier<@Nullable T> slice, BooleanSupplier unwanted) {
        return background.run(slice, unwanted).whenCompleteAsync((_, _) -> {}, host::execute);
    }

    private CompletableFuture<CollisionRegion> load(CollisionCache source, CellId cell) {
        if (loading.isDone()
                || loadingFor == null
                || !loadingFor.landblock().equals(cell.landblock())) {
            loadingFor = cell;
            loading =
                    inSlices(source.aroundInSlices(cell), () -> false)
                            .thenApply(read -> {
                                if (cell.equals(loadingFor)) {
                                    region = read;
                                }
                                return read;
                            });
        }
        return loading;
    }
}
