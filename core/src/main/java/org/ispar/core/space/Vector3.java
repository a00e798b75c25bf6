package org.ispar.core.space;

/**
 * A point or a direction.
 *
 * @param x east
 * @param y north
 * @param z up
 */
public record Vector3(float x, float y, float z) {
    /** The origin, or no direction. */
    public static final Vector3 ZERO = new Vector3(0, 0, 0);

    /** Rounds each part to a {@code float}, as the game keeps it. */
    public Vector3(double x, double y, double z) {
        this((float) x, (float) y, (float) z);
    }

    /** The sum. */
    public Vector3 plus(Vector3 other) {
        return new Vector3(x + other.x, y + other.y, z + other.z);
    }

    /** The difference. */
    public Vector3 minus(Vector3 other) {
        return new Vector3(x - other.x, y - other.y, z - other.z);
    }

    /** This vector, scaled. */
    public Vector3 times(double factor) {
        return new Vector3(x * factor, y * factor, z * factor);
    }

    /** The dot product. */
    public float dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** The cross product. */
    public Vector3 cross(Vector3 other) {
        return new Vector3(
                y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** The length. */
    public float length() {
        return (float) Math.sqrt(dot(this));
    }

    /** The same direction with length 1; zero stays zero. */
    public Vector3 normalized() {
        float length = length();
        return length == 0 ? ZERO : times(1 / length);
    }

    /** The compass heading of this direction, from 0 up to 360. */
    public float heading() {
        return (float) (Math.toDegrees(Math.atan2(x, y)) + 360) % 360;
    }

    /** Whether no part is infinite or NaN. */
    public boolean isFinite() {
        return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
    }
}
