package org.ispar.dat.pose;

import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;

/**
 * A pose as plain numbers: for each part the x, y and z of its origin, then the w, x, y and z of
 * its rotation.
 */
public final class Poses {
    public static final int FLOATS_PER_PART = 7;

    private Poses() {}

    /** One part of a pose that starts at an offset. */
    public static Frame part(float[] pose, int offset, int part) {
        int at = offset + part * FLOATS_PER_PART;
        return new Frame(
                new Vector3(pose[at], pose[at + 1], pose[at + 2]),
                new Quaternion(pose[at + 3], pose[at + 4], pose[at + 5], pose[at + 6]));
    }

    /** Stores the frame that is a fraction of the way from one to another. */
    static void put(float[] pose, int at, Frame from, Frame to, float fraction) {
        float kept = 1 - fraction;
        pose[at] = from.origin().x() * kept + to.origin().x() * fraction;
        pose[at + 1] = from.origin().y() * kept + to.origin().y() * fraction;
        pose[at + 2] = from.origin().z() * kept + to.origin().z() * fraction;

        var a = from.rotation();
        var b = to.rotation();
        // A quaternion and its negative are the same rotation: blend towards the nearer.
        float taken =
                a.w() * b.w() + a.x() * b.x() + a.y() * b.y() + a.z() * b.z() < 0
                        ? -fraction
                        : fraction;
        float w = a.w() * kept + b.w() * taken;
        float x = a.x() * kept + b.x() * taken;
        float y = a.y() * kept + b.y() * taken;
        float z = a.z() * kept + b.z() * taken;
        float length = fraction == 0 ? 1 : (float) Math.sqrt(w * w + x * x + y * y + z * z);
        pose[at + 3] = w / length;
        pose[at + 4] = x / length;
        pose[at + 5] = y / length;
        pose[at + 6] = z / length;
    }
}
