package org.ispar.world.subject;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;

/**
 * One subject of the game, such as fellowships. It follows the messages that concern it, reports
 * its changes as events, and can retell its state as messages.
 *
 * <p>A subject has no fields, since all worlds share it. It keeps immutable values under its own
 * {@link StateKey}s, so they are in every snapshot, are undone with a failed message, and are
 * cleared at log-off.
 */
public interface Subject {
    /** Follows a game event, after the object table has. */
    default void apply(GameEvent event, SubjectContext context) {}

    /**
     * Follows a message that has no envelope. Of property updates, it gets only the player's own
     * that are not stale; of those about entities, only the player's teleport.
     */
    default void apply(ServerMessage message, SubjectContext context) {}

    /** Follows what the client sends, for changes that the server never confirms. */
    default void applyOwn(GameAction action, SubjectContext context) {}

    /**
     * Follows a message that added, changed, moved or removed {@link
     * SubjectContext#changedObjects}.
     */
    default void followObjects(SubjectContext context) {}

    /**
     * Emits the events that many messages can cause. It is called only if someone listens, and the
     * player's state or an object has changed.
     *
     * @param before has no player if this message is the first to name one
     */
    default void compare(WorldVersion before, WorldVersion after, SubjectContext context) {}

    /**
     * Whether the player has an object in view through this subject, so that it must not be pruned.
     * When the answer may change, call {@link SubjectContext#reconsider}.
     */
    default boolean keeps(ObjectGuid guid, SubjectContext context) {
        return false;
    }

    /** Fills in its part of a retold description of the player. */
    default void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {}

    /**
     * Sends the messages that would give it the rest of its state. Every object has been created by
     * then.
     */
    default void retell(WorldVersion world, RetoldMessages out) {}
}
