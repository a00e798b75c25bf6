package org.ispar.window.draw;

import it.unimi.dsi.fastutil.floats.FloatArrayList;

/** The openings between rooms and the open air that are in view, as triangles in the scene. */
public final class OpeningsInView {
    /** Those through which rooms are seen from outside. */
    public final FloatArrayList doorways = new FloatArrayList();

    /** Those through which the open air is seen from the camera's rooms. */
    public final FloatArrayList exits = new FloatArrayList();

    /** Where the open air can be seen. */
    public final ScreenRect outdoors = new ScreenRect();

    /** How far ahead the open air begins. Whatever is nearer only overlaps the camera's rooms. */
    public float outdoorsFromMetres;

    public void clear() {
        doorways.clear();
        exits.clear();
        outdoors.clear();
        outdoorsFromMetres = 0;
    }
}
