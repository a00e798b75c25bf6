package org.ispar.core.space;

/**
 * A rotation, in the game's order of parts.
 *
 * @param w the real part
 * @param x the part along east
 * @param y the part along north
 * @param z the part along up
 */
public record Quaternion(float w, float x, float y, float z) {
    /** No rotation: facing north. */
    public static final Quaternion IDENTITY = new Quaternion(1, 0, 0, 0);

    private static final Vector3 NORTH = new Vector3(0, 1, 0);

    /** Rounds each part to a {@code float}, as the game keeps it. */
    public Quaternion(double w, double x, double y, double z) {
        this((float) w, (float) x, (float) y, (float) z);
    }

    /** Upright, facing a compass heading. */
    public static Quaternion ofHeading(double degrees) {
        double half = Math.toRadians(-degrees) / 2;
        return new Quaternion((float) Math.cos(half), 0, 0, (float) Math.sin(half));
    }

    /** A turn about a unit axis, counter-clockwise when the axis points at the viewer. */
    public static Quaternion about(Vector3 axis, double radians) {
        var part = axis.times((float) Math.sin(radians / 2));
        return new Quaternion((float) Math.cos(radians / 2), part.x(), part.y(), part.z());
    }

    /** The compass heading that this rotation faces, from 0 up to 360. */
    public float heading() {
        return rotate(NORTH).heading();
    }

    /** The rotation that applies {@code first} and then this one. */
    public Quaternion times(Quaternion first) {
        return new Quaternion(
                w * first.w - x * first.x - y * first.y - z * first.z,
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w);
    }

    /** The rotation that undoes this one. */
    public Quaternion inverse() {
        return new Quaternion(w, -x, -y, -z);
    }

    /** Turns a vector by this rotation. */
    public Vector3 rotate(Vector3 vector) {
        var axis = new Vector3(x, y, z);
        var twice = axis.cross(vector).times(2);
        return vector.plus(twice.times(w)).plus(axis.cross(twice));
    }

    /** Whether no part is infinite or NaN. */
    public boolean isFinite() {
        return Float.isFinite(w) && Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
    }
}
