package org.ispar.practice.assets.rig;

import java.util.Arrays;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.shape.Angles;

/** How far each joint is turned from rest, in degrees, and how far the whole is shifted. */
public final class Pose {
    private static final int MOST_JOINTS = 17;
    private static final int SHIFT = 3 * MOST_JOINTS;

    /** Nothing turned or shifted. */
    public static final Pose REST = new Pose(new double[SHIFT + 3]);

    private final double[] values;

    private Pose(double[] values) {
        this.values = values;
    }

    /** With one joint set: it rolls first, then pitches, then yaws. */
    public Pose with(int joint, double pitch, double roll, double yaw) {
        var changed = values.clone();
        changed[3 * joint] = pitch;
        changed[3 * joint + 1] = roll;
        changed[3 * joint + 2] = yaw;
        return new Pose(changed);
    }

    /** With the whole moved to the right, forward, and up from where it would rest. */
    public Pose shifted(double x, double y, double z) {
        return with(MOST_JOINTS, x, y, z);
    }

    /** Both poses at once. */
    public Pose plus(Pose other) {
        var sum = new double[values.length];
        Arrays.setAll(sum, i -> values[i] + other.values[i]);
        return new Pose(sum);
    }

    public Pose towards(Pose other, double share) {
        var mixed = new double[values.length];
        Arrays.setAll(mixed, i -> values[i] + (other.values[i] - values[i]) * share);
        return new Pose(mixed);
    }

    Quaternion rotation(int joint) {
        // Most joints are hinges, which need a third of the trigonometry.
        if (values[3 * joint + 1] == 0 && values[3 * joint + 2] == 0) {
            return Angles.pitch(values[3 * joint]);
        }
        return Angles.yaw(values[3 * joint + 2])
                .times(Angles.pitch(values[3 * joint]))
                .times(Angles.roll(values[3 * joint + 1]));
    }

    Vector3 shift() {
        return new Vector3(
                (float) values[SHIFT], (float) values[SHIFT + 1], (float) values[SHIFT + 2]);
    }
}
