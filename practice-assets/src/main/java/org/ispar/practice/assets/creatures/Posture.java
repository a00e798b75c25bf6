package org.ispar.practice.assets.creatures;

import org.ispar.practice.assets.catalogue.HumanPart;
import org.ispar.practice.assets.rig.Pose;

/** A pose of a two-legged body, said as one would direct an actor. Angles are in degrees. */
record Posture(Pose pose) {
    static final Posture AT_EASE = new Posture(Pose.REST).arms(2, 7, 0, 14).legs(0, 0, 0, 0, 2);

    /** Leaning forward and twisted to the left, with the eyes kept nearly ahead. */
    Posture torso(double lean, double twist) {
        return turned(HumanPart.CHEST, -lean, 0, twist)
                .turned(HumanPart.HEAD, 0.6 * lean, 0, -0.85 * twist);
    }

    /** Looking down, and to the left. */
    Posture head(double down, double left) {
        return turned(HumanPart.HEAD, -down, 0, left);
    }

    /**
     * The right arm: raised forward, raised sideways, swung across the body, bent; and its wrist.
     */
    Posture right(double forward, double out, double across, double elbow, double wrist) {
        return turned(HumanPart.RIGHT_UPPER_ARM, forward, -out, across)
                .turned(HumanPart.RIGHT_FOREARM, elbow, 0, 0)
                .turned(HumanPart.RIGHT_HAND, wrist, 0, 0);
    }

    Posture left(double forward, double out, double across, double elbow) {
        return turned(HumanPart.LEFT_UPPER_ARM, forward, out, -across)
                .turned(HumanPart.LEFT_FOREARM, elbow, 0, 0);
    }

    Posture arms(double forward, double out, double across, double elbow) {
        return left(forward, out, across, elbow).right(forward, out, across, elbow, 0);
    }

    /** Each thigh raised and each knee bent, with the legs apart and the feet level. */
    Posture legs(double left, double leftKnee, double right, double rightKnee, double apart) {
        return turned(HumanPart.LEFT_THIGH, left, apart, 0)
                .turned(HumanPart.LEFT_SHIN, -leftKnee, 0, 0)
                .turned(HumanPart.LEFT_FOOT, ankle(leftKnee - left), -apart, 0)
                .turned(HumanPart.RIGHT_THIGH, right, -apart, 0)
                .turned(HumanPart.RIGHT_SHIN, -rightKnee, 0, 0)
                .turned(HumanPart.RIGHT_FOOT, ankle(rightKnee - right), apart, 0);
    }

    Posture turned(HumanPart part, double pitch, double roll, double yaw) {
        return new Posture(pose.with(part.index(), pitch, roll, yaw));
    }

    /** With the whole body moved forward, and lifted off the ground. */
    Pose moved(double forward, double up) {
        return pose.shifted(0, forward, up);
    }

    /** An ankle bends only so far: beyond that the heel or the toes lift. */
    private static double ankle(double level) {
        return Math.clamp(level, -20, 30);
    }
}
