package org.ispar.world.collision;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ispar.core.space.Vector3;

/** An upright box around something, for passing over it cheaply. */
record Box(float west, float south, float bottom, float east, float north, float top) {
    static Box around(List<Vector3> points) {
        var box = at(points.getFirst());
        for (var point : points) {
            box = box.with(at(point));
        }
        return box;
    }

    static Box at(Vector3 point) {
        return new Box(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    Box with(Box other) {
        return new Box(
                Math.min(west, other.west),
                Math.min(south, other.south),
                Math.min(bottom, other.bottom),
                Math.max(east, other.east),
                Math.max(north, other.north),
                Math.max(top, other.top));
    }

    Box grown(float sideways, float down, float up) {
        return new Box(
                west - sideways,
                south - sideways,
                bottom - down,
                east + sideways,
                north + sideways,
                top + up);
    }

    Box movedBy(Vector3 offset) {
        return new Box(
                west + offset.x(),
                south + offset.y(),
                bottom + offset.z(),
                east + offset.x(),
                north + offset.y(),
                top + offset.z());
    }

    boolean meets(Box other) {
        return west <= other.east
                && other.west <= east
                && south <= other.north
                && other.south <= north
                && bottom <= other.top
                && other.bottom <= top;
    }

    /** Metres on the map from a point to the box; 0 above or below it. */
    float mapDistanceTo(Vector3 point) {
        return (float)
                Math.hypot(
                        Math.max(0, Math.max(west - point.x(), point.x() - east)),
                        Math.max(0, Math.max(south - point.y(), point.y() - north)));
    }

    /** Its four upright sides, facing out. */
    List<Facet> sides() {
        var corners =
                List.of(
                        new Vector3(west, south, bottom),
                        new Vector3(east, south, bottom),
                        new Vector3(east, north, bottom),
                        new Vector3(west, north, bottom));
        return IntStream.range(0, corners.size())
                .mapToObj(i -> {
                    var left = corners.get(i);
                    var right = corners.get((i + 1) % corners.size());
                    return Objects.requireNonNull(
                            Facet.of(
                                    List.of(
                                            left,
                                            right,
                                            Flat.atHeight(right, top),
                                            Flat.atHeight(left, top))));
                })
                .toList();
    }

    Vector3 middle() {
        return new Vector3((west + east) / 2, (south + north) / 2, (bottom + top) / 2);
    }
}
