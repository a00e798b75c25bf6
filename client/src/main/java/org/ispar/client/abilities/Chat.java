package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Player;

/**
 * Talking. What is heard comes as {@link org.ispar.world.events.ChatHeard} events. These actions
 * run in the order asked, beside whatever else the character does. Text can't be blank or longer
 * than 4,096 characters. Only {@link #serverCommand} ever runs text as a command, so a bot can
 * safely repeat what it hears.
 */
public interface Chat {
    /**
     * Says something aloud, and ends when the server repeats it. Text that starts with {@code @} is
     * impossible, since the server would run it as a command.
     */
    Action<WorldSnapshot> say(String text);

    /**
     * Says something to the fellowship, to a part of the allegiance such as {@link
     * ChatChannel#PATRON}, or to the staff.
     */
    Action<WorldSnapshot> say(ChatChannel channel, String text);

    /**
     * Says something in a room that spans the world, such as {@link ChatRoom#GENERAL} or {@link
     * ChatRoom#ALLEGIANCE}.
     */
    Action<WorldSnapshot> say(ChatRoom room, String text);

    /**
     * Says something to one character, anywhere. It is refused if that character is not in the
     * world, or has squelched the player.
     */
    Action<WorldSnapshot> tell(String name, String text);

    /**
     * Tells whichever player had last told this one something when this was called. A bot that
     * serves several should {@link #tell} each event's sender instead.
     */
    Action<WorldSnapshot> reply(String text);

    /** Shows those nearby what the player does: "waves" is read as "Aldric waves". */
    Action<WorldSnapshot> emote(String text);

    /**
     * Runs one of the server's own commands, such as {@code @acehelp}; the {@code @} may be left
     * out. The result is the text that the server sends in reply, complaints included, and is empty
     * if it sends none. Nothing marks a reply as one, so a notice that comes at the same moment is
     * part of it. What follows a command that takes a password, such as {@code @passwd}, is kept
     * out of recordings.
     */
    Action<String> serverCommand(String line);

    /** Puts a character on the list of {@link Player#friends}. */
    Action<Friend> addFriend(String name);

    /** Takes a character off the list of friends. */
    Action<WorldSnapshot> removeFriend(String name);

    /** Has the server hold back all that a character says. */
    Action<WorldSnapshot> squelch(String name);

    /** Undoes {@link #squelch}. */
    Action<WorldSnapshot> unsquelch(String name);
}
