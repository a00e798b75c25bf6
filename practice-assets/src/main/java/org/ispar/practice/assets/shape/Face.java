package org.ispar.practice.assets.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.ispar.core.space.Vector3;

/** A flat convex polygon, counter-clockwise from the front. */
public record Face(FaceMaterial material, List<Vector3> corners) {
    public Face {
        corners = List.copyOf(corners);
    }

    public static Face of(FaceMaterial material, Vector3... corners) {
        return new Face(material, List.of(corners));
    }

    public Vector3 normal() {
        var first = corners.getFirst();
        var sum = Vector3.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            sum = sum.plus(corners.get(i - 1).minus(first).cross(corners.get(i).minus(first)));
        }
        return sum.normalized();
    }

    public Vector3 centre() {
        var sum = Vector3.ZERO;
        for (var corner : corners) {
            sum = sum.plus(corner);
        }
        return sum.times(1f / corners.size());
    }

    public Face flipped() {
        return new Face(material, corners.reversed());
    }

    public Face map(UnaryOperator<Vector3> move) {
        var moved = new ArrayList<Vector3>(corners.size());
        for (var corner : corners) {
            moved.add(move.apply(corner));
        }
        return new Face(material, moved);
    }
}
