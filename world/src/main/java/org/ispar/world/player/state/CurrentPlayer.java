package org.ispar.world.player.state;

/**
 * The one changing reference to the player's state, which its controllers share. Setting it back
 * undoes them all.
 */
public final class CurrentPlayer {
    private PlayerState state = PlayerState.NOBODY;

    public PlayerState get() {
        return state;
    }

    public void set(PlayerState newState) {
        state = newState;
    }
}
