package org.ispar.practice.rules;

import org.ispar.practice.truth.Npc;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;

/**
 * The rules of one subject. Each is offered every action, and is told what happens to each player.
 */
public interface GameRule {
    /** False if the action belongs to another subject. */
    default boolean handle(ServerPlayer player, GameAction action) {
        return false;
    }

    /** The player has its description, and its objects are about to be created. */
    default void entered(ServerPlayer player) {}

    /** The player is somewhere else, by its own report or the server's doing. */
    default void moved(ServerPlayer player) {}

    /** A creature has been put in the world. */
    default void appeared(Npc npc) {}

    /** The player has died or teleported, or is leaving: whatever it was doing ends. */
    default void interrupted(ServerPlayer player) {}

    /** The player is about to leave the world. */
    default void leaving(ServerPlayer player) {}
}
