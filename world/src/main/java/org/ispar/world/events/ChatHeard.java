package org.ispar.world.events;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.Event;

/**
 * Fires for every line of text from the server, whoever it is from. The server repeats the player's
 * own speech too: see {@link #isOwn}.
 */
public interface ChatHeard extends Event {
    /** The ways that text comes. More may be added. */
    enum Kind {
        /** Said aloud nearby. */
        SPEECH,
        /** Told to the player alone, by another player or one of the townsfolk. */
        TELL,
        /** Acted out nearby. */
        EMOTE,
        /** Said to the fellowship, the patron, the vassals or another such group. */
        CHANNEL,
        /** Said in one of the server-wide rooms, or in the allegiance's. */
        ROOM,
        /** A line from the server itself, such as the answer to an {@code @} command. */
        SYSTEM,
        /** A short notice from the server, most often why something can't be done. */
        NOTICE,
        /** A text that the game shows in a window of its own. */
        POPUP
    }

    /** How it came. */
    Kind kind();

    /**
     * The words, without the sender's name, just as the server sent them. They may hold any
     * character.
     */
    String text();

    /** The name of who said it; empty for the server itself. */
    Optional<String> senderName();

    /** The guid of who said it, where the server tells it. */
    Optional<ObjectGuid> sender();

    /** Whether the player said it. */
    boolean isOwn();

    /** For {@link Kind#CHANNEL}, which one. */
    Optional<ChatChannel> channel();

    /** For {@link Kind#ROOM}, which one. */
    Optional<ChatRoom> room();

    /** The game's category, by which its client colours and filters text. */
    ChatType type();

    /**
     * For a {@link Kind#NOTICE} that came as a code, the code; the text is then our wording of it.
     */
    Optional<WeenieError> error();
}
