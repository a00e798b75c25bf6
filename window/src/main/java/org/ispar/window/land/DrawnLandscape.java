package org.ispar.window.land;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.space.Position;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.terrain.Ground;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.PassClips;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.models.BackgroundLoader;
import org.ispar.window.rooms.CellVisibility;
import org.ispar.window.rooms.PortalWalk;
import org.ispar.window.rooms.RoomNode;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The land and rooms around the player, and what the camera sees of them. For the render thread.
 */
public final class DrawnLandscape implements CellVisibility, AutoCloseable {
    private final LoadedLand land;
    private final PortalWalk walk;

    public DrawnLandscape(
            AnimationContext context,
            BackgroundLoader loader,
            GlCounters counters,
            Viewpoint view) {
        land = new LoadedLand(context, loader, counters);
        walk = new PortalWalk(view);
    }

    /**
     * Keeps so many landblocks loaded on each side of the player's, and works out what the camera
     * sees.
     */
    public void lookFrom(CellId player, CellId camera, int landblocksAround) {
        land.follow(player, landblocksAround);
        walk.begin();
        var interior = land.interiorOf(camera);
        walk.lookFrom(camera, interior == null ? null : interior.graph);
        for (int i = 0; i < land.interiors.size(); i++) {
            walk.lookInto(land.interiors.get(i).graph);
        }
    }

    /** What the last look found. */
    public PortalWalk sight() {
        return walk;
    }

    /** Whether nothing waits to be asked for or released. */
    public boolean isSettled() {
        return land.isSettled();
    }

    @Override
    public boolean isNear(CellId cell) {
        var room = roomOf(cell);
        return room == null
                ? !cell.isIndoors() && walk.hasOutdoors()
                : walk.isNear(room) || (room.isSeenFromOutside() && walk.hasOutdoors());
    }

    @Override
    public void locate(CellId cell, Vector3f centre, float radius, PassClips target) {
        walk.locate(roomOf(cell), centre, radius, target);
    }

    /** The ground of the landblock that a cell is in, if that is loaded. */
    public @Nullable Ground groundOf(CellId cell) {
        var block = land.blockOf(cell);
        return block == null ? null : block.ground();
    }

    /** The sounds of the nearest vertex of the ground; none indoors. */
    public Region.@Nullable Ambience ambienceAt(Position place) {
        var ground = place.cell().isIndoors() ? null : groundOf(place.cell());
        if (ground == null) {
            return null;
        }
        int x =
                Math.clamp(
                        Math.round(place.origin().x() / CellId.OUTDOOR_SIZE), 0, CellId.PER_SIDE);
        int y =
                Math.clamp(
                        Math.round(place.origin().y() / CellId.OUTDOOR_SIZE), 0, CellId.PER_SIDE);
        var region = ground.region();
        var terrain = at(region.terrainTypes(), ground.block().type(x, y));
        var index = terrain == null ? null : at(terrain.sceneTypes(), ground.block().scenery(x, y));
        var scene = index == null ? null : at(region.sceneTypes(), index);
        return scene == null ? null : at(region.ambiences(), scene.ambience());
    }

    public void submit(FrameContext frame, float seconds) {
        for (int i = 0; walk.hasOutdoors() && i < land.blocks.size(); i++) {
            land.blocks.get(i).submit(frame, seconds, walk.outdoors());
        }
        for (int i = 0; i < land.interiors.size(); i++) {
            land.interiors.get(i).submit(frame, seconds, walk);
        }
    }

    public void drawGround(Renderer renderer, Viewpoint view) {
        var page = land.page();
        for (int i = 0; page != null && i < land.blocks.size(); i++) {
            land.blocks.get(i).drawGround(renderer, page, view);
        }
    }

    /** Lets go of every landblock, as when the player has left the world. */
    public void clear() {
        land.clear();
        walk.begin();
    }

    @Override
    public void close() {
        land.close();
    }

    private @Nullable RoomNode roomOf(CellId cell) {
        var interior = cell.isIndoors() ? land.interiorOf(cell) : null;
        return interior == null ? null : interior.graph.find(cell);
    }

    private static <T> @Nullable T at(@Nullable List<T> list, int index) {
        return list == null || index < 0 || index >= list.size() ? null : list.get(index);
    }
}
