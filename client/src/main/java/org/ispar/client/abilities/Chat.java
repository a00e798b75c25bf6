package org.ispar.client.abilities;

import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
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
     * Says something as the game's chat box does: each of the {@link #poses} that stands between
     * stars or angle brackets, as in {@code *wave* Hello}, is acted out, and the rest is said. A
     * pose that can't be struck just now still shows its words.
     */
    Action<WorldSnapshot> sayWithPoses(String text);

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
     * Says something to one player, anywhere, or to the nearest creature in sight that has this
     * whole name. It is refused if that player is not in the world, or has squelched this one.
     */
    Action<WorldSnapshot> tell(String name, String text);

    /**
     * Says something to one creature in sight, such as one of the townsfolk who waits for a word.
     * Its answer, if any, is heard later.
     */
    Action<WorldSnapshot> tell(ClientObject creature, String text);

    /** Tells the last one that {@link #tell(String, String)} reached something more. */
    Action<WorldSnapshot> retell(String text);

    /** The last player to have sent this one a tell. */
    Optional<String> lastTeller();

    /**
     * Tells whichever player had last told this one something when this was called. A bot that
     * serves several should {@link #tell} each event's sender instead.
     */
    Action<WorldSnapshot> reply(String text);

    /**
     * Tells whoever last spoke to the player on {@link ChatChannel#PATRON} or {@link
     * ChatChannel#MONARCH}.
     */
    Action<WorldSnapshot> reply(ChatChannel channel, String text);

    /** Shows those nearby what the player does: "waves" is read as "Aldric waves". */
    Action<WorldSnapshot> emote(String text);

    /**
     * Acts out one of the {@link #poses}, such as "wave", for all who are near. It is impossible
     * outside peace mode, and one that lasts, such as "sit", needs the character to stand still and
     * ends when it moves.
     */
    Action<WorldSnapshot> pose(String name);

    /**
     * The names of the poses, in order: those of the DAT files, or some standard ones if they have
     * none.
     */
    List<String> poses();

    /**
     * Sets whether the player is away from the keyboard, so that whoever sends it a tell gets its
     * away message. {@link org.ispar.core.terms.BoolProperty#AFK} shows it. ACE ends it when the
     * character moves.
     */
    Action<WorldSnapshot> setAway(boolean away);

    /** Sets the away message, of at most 192 characters. An empty one is the server's own. */
    Action<WorldSnapshot> setAwayMessage(String text);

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

    /** Empties the list of friends. */
    Action<WorldSnapshot> clearFriends();

    /** Has the server hold back all that a character says. {@link Player#squelches} shows it. */
    Action<WorldSnapshot> squelch(String name);

    /** Undoes every squelch of a character, its account's too. */
    Action<WorldSnapshot> unsquelch(String name);

    /**
     * Sets whether one of the {@link org.ispar.world.player.Squelches#TYPES} is held back if it
     * comes from a character.
     */
    Action<WorldSnapshot> setSquelched(String name, ChatType type, boolean squelched);

    /** Sets whether all is held back that comes from any character of the named one's account. */
    Action<WorldSnapshot> setAccountSquelched(String name, boolean squelched);

    /**
     * Sets whether one of the {@link org.ispar.world.player.Squelches#TYPES} is held back whoever
     * it comes from.
     */
    Action<WorldSnapshot> setFiltered(ChatType type, boolean filtered);
}
