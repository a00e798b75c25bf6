package org.ispar.client.action;

import java.util.regex.Pattern;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What is ruled out before the server is asked. */
public final class Checks {
    /** Some four times what the retail client lets anyone type on a page. */
    public static final int MAX_TEXT = 4096;

    /** Retail's names have at most 32 characters. */
    private static final int MAX_NAME = 128;

    /** ACE's test for the sign passes over characters that have no width. */
    private static final Pattern COMMAND = Pattern.compile("[\\p{C}\\p{M}\\p{Z}\\p{Lm}]*@");

    private Checks() {}

    public static ActionException impossible(String why) {
        return new ActionException(Reason.IMPOSSIBLE, why);
    }

    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw impossible(otherwise);
        }
    }

    /** Something to say. */
    public static String speech(String text) {
        require(!text.isBlank(), "There is nothing to say.");
        return text(text);
    }

    /** Something to say aloud, which is the one kind of speech that servers search for commands. */
    public static String speechAloud(String text) {
        require(
                !COMMAND.matcher(speech(text)).lookingAt(),
                "Speech can't start with @, which the server takes for a command.");
        return text;
    }

    /** Something to write, which may be empty. */
    public static String text(String text) {
        require(text.length() <= MAX_TEXT, "The text is longer than " + MAX_TEXT + " characters.");
        return text;
    }

    public static String name(String name) {
        require(!name.isBlank(), "The name is blank.");
        require(name.length() <= MAX_NAME, "The name is longer than " + MAX_NAME + " characters.");
        return name.strip();
    }

    /**
     * Whether two names are one character's: in any case, and with or without an administrator's
     * {@code +}.
     */
    public static boolean isSameName(String one, String other) {
        return bare(one).equalsIgnoreCase(bare(other));
    }

    /** Servers ignore a request that names anything else. */
    public static ObjectGuid otherPlayer(WorldSnapshot world, ClientObject player) {
        require(
                player.guid().isPlayer() && !player.guid().equals(world.player().guid()),
                player.name() + " is not another player.");
        require(world.object(player.guid()).isPresent(), player.name() + " is no longer here.");
        return player.guid();
    }

    public static ObjectGuid carried(WorldSnapshot world, ClientObject item) {
        require(world.isCarried(item.guid()), "You don't carry " + item.name() + ".");
        return item.guid();
    }

    private static String bare(String name) {
        return name.strip().replaceFirst("^\\+", "");
    }
}
