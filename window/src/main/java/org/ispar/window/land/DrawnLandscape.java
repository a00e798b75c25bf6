package org.ispar.window.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.terrain.Ground;
import org.ispar.dat.terrain.Landscape;
import org.ispar.window.animation.AnimationContext;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.models.BackgroundLoader;
import org.jspecify.annotations.Nullable;

/**
 * The landblocks around the player, which come and go as it travels, and which of their cells can
 * be seen. For the render thread.
 */
public final class DrawnLandscape implements AutoCloseable {
    private final AnimationContext context;
    private final BackgroundLoader loader;
    private final GlCounters counters;
    private final Landscape landscape;
    private final List<DrawnLandblock> blocks = new ArrayList<>();
    private @Nullable GroundTextures textures;
    private @Nullable TexturePage page;
    private @Nullable DrawnLandblock home;
    private int radius;
    private boolean isOpenAirSeen;
    private boolean isClosed;

    public DrawnLandscape(AnimationContext context, BackgroundLoader loader, GlCounters counters) {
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
                    }
                });
    }

    /**
     * Keeps so many landblocks loaded on each side of the player's, and works out what the player
     * and the camera can see.
     */
    public void lookFrom(CellId player, CellId camera, int landblocksAround, Viewpoint view) {
        if (textures == null) {
            return;
        }
        if (home == null
                || !home.has(player)
                || radius != landblocksAround
                || (player.isIndoors() && home.mayLackRooms())) {
            radius = landblocksAround;
            stream(player, textures);
        }
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).hideRooms();
        }
        isOpenAirSeen = reveal(player);
        isOpenAirSeen |= reveal(camera);
        for (int i = 0; isOpenAirSeen && i < blocks.size(); i++) {
            blocks.get(i).revealFromOutside(view);
        }
    }

    public boolean isOpenAirSeen() {
        return isOpenAirSeen;
    }

    public boolean shows(CellId cell) {
        if (!cell.isIndoors()) {
            return isOpenAirSeen;
        }
        var block = blockOf(cell);
        return block != null && block.shows(cell);
    }

    /** The ground of the landblock that a cell is in, if that is loaded. */
    public @Nullable Ground groundOf(CellId cell) {
        var block = blockOf(cell);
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
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).submit(frame, seconds, isOpenAirSeen);
        }
    }

    public void drawGround(Renderer renderer, Viewpoint view) {
        for (int i = 0; page != null && i < blocks.size(); i++) {
            blocks.get(i).drawGround(renderer, page, view);
        }
    }

    /** Lets go of every landblock, as when the player has left the world. */
    public void clear() {
        blocks.forEach(DrawnLandblock::release);
        blocks.clear();
        home = null;
    }

    @Override
    public void close() {
        isClosed = true;
        clear();
        if (page != null) {
            page.close();
        }
    }

    private static <T> @Nullable T at(@Nullable List<T> list, int index) {
        return list == null || index < 0 || index >= list.size() ? null : list.get(index);
    }

    private boolean reveal(CellId cell) {
        var block = blockOf(cell);
        return !cell.isIndoors() || (block != null && block.reveal(cell));
    }

    private @Nullable DrawnLandblock blockOf(CellId cell) {
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i).has(cell)) {
                return blocks.get(i);
            }
        }
        return null;
    }

    /** One ring more than is wanted is kept, so that pacing along an edge loads nothing. */
    private void stream(CellId player, GroundTextures decoded) {
        var middle = player.landblock();
        var gone =
                blocks.stream()
                        .filter(block ->
                                block.id.stepsTo(middle) > radius + 1
                                        || (block.has(player)
                                                && player.isIndoors()
                                                && block.mayLackRooms()))
                        .toList();
        blocks.removeAll(gone);
        gone.forEach(DrawnLandblock::release);
        for (int ring = 0; ring <= radius; ring++) {
            for (int x = Math.max(0, middle.x() - ring);
                    x <= Math.min(LandblockId.LAST, middle.x() + ring);
                    x++) {
                for (int y = Math.max(0, middle.y() - ring);
                        y <= Math.min(LandblockId.LAST, middle.y() + ring);
                        y++) {
                    load(new LandblockId(x, y), ring == 0 && player.isIndoors(), decoded);
                }
            }
        }
        blocks.sort(Comparator.comparingInt(block -> block.id.stepsTo(middle)));
        home = blockOf(player);
    }

    private void load(LandblockId id, boolean withDungeon, GroundTextures decoded) {
        if (blocks.stream().noneMatch(block -> block.id.equals(id))) {
            var block = new DrawnLandblock(id, withDungeon);
            blocks.add(block);
            loader.<LandblockContents>order(
                    () ->
                            block.isReleased()
                                    ? null
                                    : LandblockContents.of(
                                            context.dats(), landscape, decoded, id, withDungeon),
                    contents -> block.build(contents, context, counters));
        }
    }
}
