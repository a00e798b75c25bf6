package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.ChessGame;

/**
 * Playing chess on the world's boards. {@code player().chess()} has the game, and {@code
 * ChessChanged} tells of the opponent's moves.
 */
public interface Chess {
    /**
     * Walks up to a board, and takes the side that is free. It doesn't wait for an opponent. It is
     * impossible during another game.
     */
    Action<ChessGame> join(ClientObject board);

    /**
     * Makes a move such as {@code e4}, {@code Nf3}, {@code O-O} or {@code g1 f3}, and ends when the
     * piece has walked there. One that the rules forbid, or out of turn, is impossible.
     */
    Action<ChessGame> move(String move);

    /** Offers a draw. If the opponent's offer stands, this accepts it, and the game ends. */
    Action<ChessGame> offerStalemate();

    /** Takes that offer back. */
    Action<ChessGame> withdrawStalemate();

    /** Gives the game up. One that has not started is called off. */
    Action<ChessGame> resign();
}
