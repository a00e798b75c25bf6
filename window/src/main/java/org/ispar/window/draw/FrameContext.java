package org.ispar.window.draw;

import org.ispar.core.space.Vector3;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What everything that submits itself to a frame needs, with scratch values so that none of them
 * allocates.
 */
public final class FrameContext {
    public final Viewpoint view;
    public final Lighting lighting;
    public final InstanceStyle style = new InstanceStyle();
    public final Matrix4x3f matrix = new Matrix4x3f();
    public final Quaternionf turn = new Quaternionf();
    public final Vector3f point = new Vector3f();

    private final Renderer renderer;
    private final ScreenRect wholeView = new ScreenRect().fill();
    private DrawList list;
    private ScreenRect clip = wholeView;

    public FrameContext(Viewpoint view, Renderer renderer, Lighting lighting) {
        this.view = view;
        this.renderer = renderer;
        this.lighting = lighting;
        this.list = renderer.list(DrawPass.SKY);
    }

    /** What is added from now on is drawn anywhere in a pass. */
    public void select(DrawPass pass) {
        select(pass, wholeView);
    }

    /** What is added from now on is drawn in a pass, within a rectangle. */
    public void select(DrawPass pass, ScreenRect within) {
        list = renderer.list(pass);
        clip = within;
    }

    /** Adds an instance at the scratch matrix, in the scratch style. */
    public void add(Piece piece) {
        list.add(piece, matrix, style, clip);
    }

    /** Turns the scratch matrix to the camera, as far as a mesh may. */
    public void face(Facing facing, @Nullable Vector3 flatNormal) {
        facing.turn(matrix, view.ahead, flatNormal, point, turn);
    }
}
