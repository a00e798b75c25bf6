package org.ispar.practice.assets.shape;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Vector3;

/** A box along the axes. */
public record Bounds(Vector3 low, Vector3 high) {
    /** The smallest box around some faces; a point at the origin if there are none. */
    public static Bounds of(List<Face> faces) {
        var first = faces.isEmpty() ? Vector3.ZERO : faces.getFirst().corners().getFirst();
        float[] low = {first.x(), first.y(), first.z()};
        float[] high = low.clone();
        for (var face : faces) {
            for (var corner : face.corners()) {
                low[0] = Math.min(low[0], corner.x());
                low[1] = Math.min(low[1], corner.y());
                low[2] = Math.min(low[2], corner.z());
                high[0] = Math.max(high[0], corner.x());
                high[1] = Math.max(high[1], corner.y());
                high[2] = Math.max(high[2], corner.z());
            }
        }
        return new Bounds(
                new Vector3(low[0], low[1], low[2]), new Vector3(high[0], high[1], high[2]));
    }

    public Vector3 centre() {
        return low.plus(high).times(0.5f);
    }

    public Vector3 size() {
        return high.minus(low);
    }

    /** Of the sphere around the box. */
    public float radius() {
        return size().length() / 2;
    }

    public List<Vector3> corners() {
        var corners = new ArrayList<Vector3>();
        for (int i = 0; i < 8; i++) {
            corners.add(
                    new Vector3(
                            ((i & 1) == 0 ? low : high).x(),
                            ((i & 2) == 0 ? low : high).y(),
                            ((i & 4) == 0 ? low : high).z()));
        }
        return corners;
    }
}
