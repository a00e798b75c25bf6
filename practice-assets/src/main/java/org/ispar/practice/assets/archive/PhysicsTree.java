package org.ispar.practice.assets.archive;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.geometry.PhysicsNode;
import org.ispar.dat.record.geometry.Plane;
import org.ispar.practice.assets.shape.Face;
import org.ispar.practice.assets.shape.Mesh;

/**
 * Builds a collision tree. Space is cut by each face's plane in turn; what ends up behind a face is
 * solid, and its leaf lists the faces that bound it.
 */
final class PhysicsTree {
    private static final float THICKNESS = 0.001f;

    /** The part of a face that lies in one subtree, and whether its plane has been cut along. */
    private record Piece(int id, List<Vector3> corners, boolean used) {}

    private final List<Face> faces;
    private final int polygons;
    private int leaves;

    private PhysicsTree(List<Face> faces, int polygons) {
        this.faces = faces;
        this.polygons = polygons;
    }

    /**
     * Guide planes divide solid from empty space as faces do, but have no polygons: nothing
     * collides with them.
     */
    static PhysicsNode of(Mesh solid, Mesh guides) {
        var faces = Mesh.of(solid, guides).faces();
        var pieces = new ArrayList<Piece>();
        faces.forEach(face -> pieces.add(new Piece(pieces.size(), face.corners(), false)));
        return new PhysicsTree(faces, solid.faces().size()).node(pieces, false);
    }

    private PhysicsNode node(List<Piece> pieces, boolean solid) {
        var ids = pieces.stream().map(Piece::id).filter(id -> id < polygons).toList();
        var bounds = MeshRecords.sphereAround(ids.stream().map(faces::get).toList());
        var cutter = pieces.stream().filter(piece -> !piece.used).findFirst();
        if (cutter.isEmpty()) {
            return PhysicsNode.leaf(leaves++, solid, bounds, ids);
        }
        var plane = MeshRecords.planeOf(faces.get(cutter.get().id));
        var front = new ArrayList<Piece>();
        var back = new ArrayList<Piece>();
        for (var piece : pieces) {
            if (piece.corners.stream()
                    .anyMatch(corner -> Math.abs(plane.distanceTo(corner)) > THICKNESS)) {
                clip(piece, plane, 1, front);
                clip(piece, plane, -1, back);
            } else if (faces.get(piece.id).normal().dot(plane.normal()) > 0) {
                back.add(new Piece(piece.id, piece.corners, true));
            } else {
                front.add(piece);
            }
        }
        return PhysicsNode.split(plane, node(front, false), node(back, true), bounds);
    }

    /** Adds what there is of a piece on one side of a plane. */
    private static void clip(Piece piece, Plane plane, int side, List<Piece> kept) {
        var corners = new ArrayList<Vector3>();
        boolean reaches = false;
        var from = piece.corners.getLast();
        for (var to : piece.corners) {
            float before = side * plane.distanceTo(from);
            float after = side * plane.distanceTo(to);
            if (Math.min(before, after) < -THICKNESS && Math.max(before, after) > THICKNESS) {
                corners.add(from.plus(to.minus(from).times(before / (before - after))));
            }
            if (after >= -THICKNESS) {
                corners.add(to);
            }
            reaches |= after > THICKNESS;
            from = to;
        }
        if (reaches) {
            kept.add(new Piece(piece.id, corners, piece.used));
        }
    }
}
