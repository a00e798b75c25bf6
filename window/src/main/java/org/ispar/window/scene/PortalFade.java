package org.ispar.window.scene;

/**
 * How much of the view portal space covers: all of it from a teleport's start until the destination
 * is loaded. No GL.
 */
final class PortalFade {
    private static final float CLOSING_SECONDS = 0.35f;
    private static final float OPENING_SECONDS = 0.7f;

    /** It opens after this long whatever is still missing. */
    private static final float PATIENCE_SECONDS = 12;

    private float share = 1;
    private float waited;
    private boolean isAwaitingLand = true;

    /** The player is suddenly somewhere else, where nothing is loaded yet. */
    void drop() {
        share = 1;
        waited = 0;
        isAwaitingLand = true;
    }

    void advance(float seconds, boolean isTeleporting, boolean isLoaded) {
        isAwaitingLand &= !isLoaded;
        waited = isTeleporting || isAwaitingLand ? waited + seconds : 0;
        boolean closes = (isTeleporting || isAwaitingLand) && waited < PATIENCE_SECONDS;
        share = Math.clamp(share + seconds / (closes ? CLOSING_SECONDS : -OPENING_SECONDS), 0f, 1f);
    }

    boolean isAwaitingLand() {
        return isAwaitingLand && waited < PATIENCE_SECONDS;
    }

    float share() {
        return share;
    }
}
