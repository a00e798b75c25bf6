package org.ispar.practice.assets.shape;

import org.ispar.core.space.Quaternion;

/** Trigonometry in degrees. It uses {@link StrictMath}, whose every bit is the same everywhere. */
public final class Angles {
    private Angles() {}

    public static float sin(double degrees) {
        return (float) StrictMath.sin(StrictMath.toRadians(degrees));
    }

    public static float cos(double degrees) {
        return (float) StrictMath.cos(StrictMath.toRadians(degrees));
    }

    /** About x: what hangs down swings forward. */
    public static Quaternion pitch(double degrees) {
        return new Quaternion(cos(degrees / 2), sin(degrees / 2), 0, 0);
    }

    /** About y: what stands up leans to the right. */
    public static Quaternion roll(double degrees) {
        return new Quaternion(cos(degrees / 2), 0, sin(degrees / 2), 0);
    }

    /** About z: what faces forward turns to the left. */
    public static Quaternion yaw(double degrees) {
        return new Quaternion(cos(degrees / 2), 0, 0, sin(degrees / 2));
    }
}
