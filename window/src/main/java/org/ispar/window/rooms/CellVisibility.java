package org.ispar.window.rooms;

import org.ispar.core.identity.CellId;
import org.ispar.window.draw.PassClips;
import org.joml.Vector3f;

/** What this frame shows of the cell that something is in. */
public interface CellVisibility {
    /** Whether what is in a cell may be seen, or may light what is seen. */
    boolean isNear(CellId cell);

    /**
     * Sets where on the screen a sphere of the scene is seen, given its cell, which must be near.
     */
    void locate(CellId cell, Vector3f centre, float radius, PassClips target);
}
