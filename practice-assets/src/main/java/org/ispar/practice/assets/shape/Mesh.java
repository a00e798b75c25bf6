package org.ispar.practice.assets.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/** Some faces. Every method gives a new mesh. */
public record Mesh(List<Face> faces) {
    public static final Mesh EMPTY = new Mesh(List.of());

    public Mesh {
        faces = List.copyOf(faces);
    }

    public static Mesh of(Mesh... pieces) {
        return times(pieces.length, i -> pieces[i]);
    }

    /** The pieces numbered from 0 up to {@code count}, together. */
    public static Mesh times(int count, IntFunction<Mesh> piece) {
        var faces = new ArrayList<Face>();
        for (int i = 0; i < count; i++) {
            faces.addAll(piece.apply(i).faces);
        }
        return new Mesh(faces);
    }

    public Mesh at(double x, double y, double z) {
        var offset = Solids.point(x, y, z);
        return map(offset::plus);
    }

    public Mesh in(Frame frame) {
        return map(frame::toOuter);
    }

    public Mesh scaled(double factor) {
        return scaled(factor, factor, factor);
    }

    public Mesh scaled(double x, double y, double z) {
        return map(p -> Solids.point(p.x() * x, p.y() * y, p.z() * z));
    }

    public Mesh turned(Quaternion rotation) {
        return map(rotation::rotate);
    }

    public Mesh pitched(double degrees) {
        return turned(Angles.pitch(degrees));
    }

    public Mesh rolled(double degrees) {
        return turned(Angles.roll(degrees));
    }

    public Mesh yawed(double degrees) {
        return turned(Angles.yaw(degrees));
    }

    /** Left for right. */
    public Mesh mirrored() {
        return scaled(-1, 1, 1).inverted();
    }

    /** This, and its mirror image. */
    public Mesh paired() {
        return of(this, mirrored());
    }

    /** Copies spread evenly around the z axis. */
    public Mesh around(int count) {
        return times(count, i -> yawed(360.0 * i / count));
    }

    /** Inside out. */
    public Mesh inverted() {
        return withFaces(Face::flipped);
    }

    public Mesh painted(FaceMaterial material) {
        return withFaces(face -> new Face(material, face.corners()));
    }

    public Mesh withFaces(UnaryOperator<Face> change) {
        var changed = new ArrayList<Face>(faces.size());
        for (var face : faces) {
            changed.add(change.apply(face));
        }
        return new Mesh(changed);
    }

    public Bounds bounds() {
        return Bounds.of(faces);
    }

    private Mesh map(UnaryOperator<Vector3> move) {
        return withFaces(face -> face.map(move));
    }
}
