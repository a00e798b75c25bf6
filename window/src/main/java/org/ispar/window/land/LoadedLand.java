package org.ispar.window.land;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.terrain.Landscape;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.rooms.RoomNode;
import org.jspecify.annotations.Nullable;

/**
 * The landblocks and rooms around the player, which come and go as it travels. In a dungeon only
 * that dungeon is asked for. For the render thread.
 */
final class LoadedLand implements AutoCloseable {
    /** Nearest first. */
    final List<DrawnLandblock> blocks = new ArrayList<>();

    final List<DrawnInterior> interiors = new ArrayList<>();

    private final AnimationContext context;
    private final BackgroundLoader loader;
    private final GlCounters counters;
    private final Landscape landscape;

    /** Interiors that are loaded or on their way, each with a token that tells a late answer. */
    private final Map<LandblockId, Object> wantedInteriors = new HashMap<>();

    /** One is released a frame, so that a whole row does not fall on one. */
    private final Deque<Runnable> releases = new ArrayDeque<>();

    private @Nullable GroundTextures textures;
    private @Nullable TexturePage page;
    private @Nullable CellId player;
    private int radius;
    private boolean isStale;
    private boolean isClosed;

    LoadedLand(AnimationContext context, BackgroundLoader loader, GlCounters counters) {
        this.context = context;
        this.loader = loader;
        this.counters = counters;
        this.landscape = new Landscape(context.dats());
        loader.order(
                () -> new GroundTextures(context.dats(), landscape.region().textures()),
                decoded -> {
                    if (!isClosed) {
                        textures = decoded;
                        page = decoded.upload(counters);
                        isStale = true;
                    }
                });
    }

    /** The ground's images, once they are there. */
    @Nullable TexturePage page() {
        return page;
    }

    /** Keeps so many landblocks loaded on each side of the player's. */
    void follow(CellId cell, int landblocksAround) {
        if (!releases.isEmpty()) {
            releases.remove().run();
        }
        if (!isStale && cell.equals(player) && radius == landblocksAround) {
            return;
        }
        isStale = false;
        player = cell;
        radius = landblocksAround;
        var middle = cell.landblock();
        // One ring more than is wanted is kept, so that pacing along an edge loads nothing.
        dropBeyond(middle, radius + 1, 2);
        if (cell.isIndoors()) {
            loadInterior(middle);
        }
        var interior = interiorOf(cell);
        var room = interior == null ? null : interior.graph.find(cell);
        if (interior != null && room != null) {
            room.soonSeen().forEach(interior::load);
        }
        if (textures != null && (!cell.isIndoors() || (room != null && room.isSeenFromOutside()))) {
            loadAround(middle, textures);
        }
    }

    /** Whether nothing waits to be asked for or released. */
    boolean isSettled() {
        return !isStale && releases.isEmpty();
    }

    @Nullable DrawnLandblock blockOf(CellId cell) {
        for (int i = 0; i < blocks.size(); i++) {
            if (isIn(cell, blocks.get(i).id)) {
                return blocks.get(i);
            }
        }
        return null;
    }

    @Nullable DrawnInterior interiorOf(CellId cell) {
        for (int i = 0; i < interiors.size(); i++) {
            if (isIn(cell, interiors.get(i).graph.landblock)) {
                return interiors.get(i);
            }
        }
        return null;
    }

    /** Lets go of everything, as when the player has left the world. */
    void clear() {
        if (player != null) {
            dropBeyond(player.landblock(), -1, -1);
        }
        while (!releases.isEmpty()) {
            releases.remove().run();
        }
        player = null;
    }

    @Override
    public void close() {
        isClosed = true;
        clear();
        if (page != null) {
            page.close();
        }
    }

    /** Unlike {@link CellId#landblock}, this allocates nothing. */
    private static boolean isIn(CellId cell, LandblockId landblock) {
        return cell.value() >>> Short.SIZE == (landblock.x() << Byte.SIZE | landblock.y());
    }

    private void dropBeyond(LandblockId middle, int blockSteps, int interiorSteps) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            if (blocks.get(i).id.stepsTo(middle) > blockSteps) {
                releases.add(blocks.remove(i)::release);
            }
        }
        wantedInteriors.keySet().removeIf(id -> id.stepsTo(middle) > interiorSteps);
        for (int i = interiors.size() - 1; i >= 0; i--) {
            if (!wantedInteriors.containsKey(interiors.get(i).graph.landblock)) {
                releases.add(interiors.remove(i)::release);
            }
        }
    }

    private void loadAround(LandblockId middle, GroundTextures decoded) {
        var missing = new ArrayList<LandblockId>();
        var loaded = new HashSet<LandblockId>();
        for (var block : blocks) {
            loaded.add(block.id);
            if (block.hasBuildings() && block.id.stepsTo(middle) <= 1) {
                loadInterior(block.id);
            }
        }
        for (int x = Math.max(0, middle.x() - radius);
                x <= Math.min(LandblockId.LAST, middle.x() + radius);
                x++) {
            for (int y = Math.max(0, middle.y() - radius);
                    y <= Math.min(LandblockId.LAST, middle.y() + radius);
                    y++) {
                var id = new LandblockId(x, y);
                if (!loaded.contains(id)) {
                    missing.add(id);
                }
            }
        }
        missing.sort(Comparator.comparingInt(middle::stepsTo));
        missing.forEach(id -> loadBlock(id, decoded));
        blocks.sort(Comparator.comparingInt(block -> block.id.stepsTo(middle)));
    }

    private void loadBlock(LandblockId id, GroundTextures decoded) {
        var block = new DrawnLandblock(id);
        blocks.add(block);
        loader.<LandblockContents>order(
                () ->
                        block.isReleased()
                                ? null
                                : LandblockContents.read(context, landscape, decoded, id),
                contents -> {
                    block.build(contents, counters);
                    isStale |= contents.hasBuildings();
                });
    }

    private void loadInterior(LandblockId id) {
        var token = new Object();
        if (wantedInteriors.putIfAbsent(id, token) != null) {
            return;
        }
        loader.order(
                () -> new DrawnInterior(context, id),
                interior -> {
                    if (token.equals(wantedInteriors.get(id))) {
                        interiors.add(interior);
                        interior.graph.rooms().stream()
                                .filter(RoomNode::isSeenFromOutside)
                                .forEach(interior::load);
                        isStale = true;
                    }
                });
    }
}
