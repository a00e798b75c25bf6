package org.ispar.world.player.chess;

import java.util.Optional;
import org.ispar.world.player.ChessGame;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.Subject;

/** A game of chess that the player has joined. */
public final class ChessSubject implements Subject {
    /** As a snapshot shows it. */
    public static Optional<ChessGame> view(PlayerState state) {
        return Optional.empty();
    }
}
