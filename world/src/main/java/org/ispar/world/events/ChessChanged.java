package org.ispar.world.events;

import java.util.Optional;
import org.ispar.world.Event;
import org.ispar.world.player.ChessGame;

/**
 * Fires when the player joins a game of chess, the game starts or ends, either side has moved, or a
 * stalemate is offered or taken back.
 */
public interface ChessChanged extends Event {
    /** The game before the change; empty if it has just been joined. */
    Optional<ChessGame> before();

    /** The game after the change. */
    ChessGame after();
}
