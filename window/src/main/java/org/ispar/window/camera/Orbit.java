package org.ispar.window.camera;

/**
 * Where the player wants the camera: how far round from behind the character, how high and how far
 * off. No GL.
 */
public final class Orbit {
    private static final float USUAL_PITCH = 9;
    private static final float USUAL_METRES = 6.5f;
    private static final float MIN_PITCH = -50;
    private static final float MAX_PITCH = 85;
    private static final float MAX_METRES = 30;
    private static final float ZOOM_STEP = 1.18f;

    /** Each second leaves e to the minus this much of a gap. */
    private static final float EAGERNESS = 12;

    private static final float RETURN_EAGERNESS = 2.5f;

    /** A little over how fast a character turns. */
    private static final float DEGREES_PER_SECOND = 140;

    private static final float NEAR_ENOUGH_DEGREES = 2;

    private float round;
    private float pitch = USUAL_PITCH;
    private float metres = USUAL_METRES;
    private float bearing;
    private float facing;
    private boolean isLeading;

    /** Degrees: clockwise, and down. */
    public void turn(float right, float down) {
        round = (float) Math.IEEEremainder(round + right, 360);
        pitch = Math.clamp(pitch + down, MIN_PITCH, MAX_PITCH);
    }

    /** Positive steps go farther off. All the way in, the view is the character's own. */
    public void zoom(float steps) {
        metres = Math.clamp((metres + 1) * (float) Math.pow(ZOOM_STEP, steps) - 1, 0f, MAX_METRES);
    }

    /**
     * Keeps its heading while the character turns to it, or goes back to turning with the
     * character.
     */
    public void lead(boolean leads) {
        isLeading = leads;
    }

    /**
     * Which way the character must turn to look where the camera leads: 1 for clockwise, -1, or 0
     * if a frame of this length would take it further off.
     */
    public int turnToFollow(float seconds) {
        double gap = Math.IEEEremainder(heading() - facing, 360);
        return isLeading && Math.abs(gap) > NEAR_ENOUGH_DEGREES + DEGREES_PER_SECOND * seconds
                ? (int) Math.signum(gap)
                : 0;
    }

    public void reset() {
        isLeading = false;
        round = 0;
        pitch = USUAL_PITCH;
        metres = USUAL_METRES;
    }

    /** Swings back behind a character that is on its way. */
    public void trail(float seconds) {
        if (!isLeading) {
            round *= (float) Math.exp(-RETURN_EAGERNESS * seconds);
        }
    }

    /** Degrees clockwise from north. */
    public float heading() {
        return ((bearing + round) % 360 + 360) % 360;
    }

    float pitch() {
        return pitch;
    }

    float metres() {
        return metres;
    }

    /** Goes straight behind a character that has arrived somewhere. */
    void snapBehind(float characterHeading) {
        isLeading = false;
        round = 0;
        bearing = characterHeading;
    }

    /** Turns with the character, a little late. */
    void follow(float characterHeading, float seconds) {
        facing = characterHeading;
        if (isLeading) {
            round = (float) Math.IEEEremainder(heading() - facing, 360);
            bearing = facing;
        }
        float gap = (float) Math.IEEEremainder(characterHeading - bearing, 360);
        bearing =
                Math.abs(gap) < 0.01f
                        ? characterHeading
                        : bearing + gap * (1 - (float) Math.exp(-EAGERNESS * seconds));
    }
}
