package org.ispar.window.land;

import java.util.List;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.terrain.Ground;
import org.ispar.window.draw.FrameContext;
import org.ispar.window.draw.PassClips;
import org.ispar.window.draw.Renderer;
import org.ispar.window.draw.Viewpoint;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.gpu.Triangles;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The open air of one landblock in the scene: its ground, and what stands on that. */
final class DrawnLandblock {
    /** Above its highest ground, for its tallest tower; and beyond its edges, for boughs. */
    private static final float OVERHANG = 40;

    private static final float HALF = LandblockId.SIZE / 2f;

    final LandblockId id;
    private final Vector3f centre = new Vector3f();
    private List<Prop> props = List.of();
    private @Nullable Ground ground;
    private @Nullable Triangles mesh;
    private float middleHeight;
    private float radius = 2 * HALF;
    private volatile boolean isReleased;
    private boolean hasBuildings;
    private boolean isInView;

    DrawnLandblock(LandblockId id) {
        this.id = id;
    }

    /** Any thread may ask. */
    boolean isReleased() {
        return isReleased;
    }

    /** False until it is built. */
    boolean hasBuildings() {
        return hasBuildings;
    }

    @Nullable Ground ground() {
        return ground;
    }

    void build(LandblockContents contents, GlCounters counters) {
        if (isReleased) {
            return;
        }
        ground = contents.ground();
        if (ground != null) {
            mesh =
                    new Triangles(
                            counters,
                            contents.mesh().toFloatArray(),
                            GroundMesh.ATTRIBUTES.stream().mapToInt(Integer::intValue).toArray());
            var table = ground.region().land().heights();
            var heights =
                    ground.block().heights().stream().mapToDouble(table::get).summaryStatistics();
            middleHeight = (float) (heights.getMin() + heights.getMax()) / 2;
            radius =
                    Vector3f.length(HALF, HALF, (float) heights.getMax() - middleHeight) + OVERHANG;
        }
        hasBuildings = contents.hasBuildings();
        props = contents.props();
        props.forEach(Prop::load);
    }

    void submit(FrameContext frame, float seconds, PassClips outdoors) {
        var view = frame.view;
        float east = view.origin().eastOf(id);
        float north = view.origin().northOf(id);
        centre.set(east + HALF, north + HALF, middleHeight);
        isInView =
                (!outdoors.isEmpty() && view.sees(centre, radius))
                        || view.isInShadowRange(centre, radius);
        for (int i = 0; isInView && i < props.size(); i++) {
            props.get(i).show(frame, east, north, seconds, outdoors);
        }
    }

    void drawGround(Renderer renderer, TexturePage textures, Viewpoint view) {
        if (isInView && mesh != null) {
            renderer.drawTerrain(
                    mesh, textures, view.origin().eastOf(id), view.origin().northOf(id));
        }
    }

    void release() {
        isReleased = true;
        props.forEach(Prop::release);
        if (mesh != null) {
            mesh.close();
        }
    }
}
