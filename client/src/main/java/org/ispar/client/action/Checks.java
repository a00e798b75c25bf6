package org.ispar.client.action;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What is ruled out before the server is asked. */
public final class Checks {
    /** Some four times what the retail client lets anyone type on a page. */
    private static final int MAX_TEXT = 4096;

    /** Retail's names have at most 32 characters. */
    private static final int MAX_NAME = 128;

    private Checks() {}

    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw Failures.impossible(otherwise);
        }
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

    /** Servers ignore a request that names anything else. */
    public static ObjectGuid otherPlayer(WorldSnapshot world, ClientObject player) {
        require(
                player.guid().isPlayer() && !player.guid().equals(world.player().guid()),
                player.name() + " is not another player.");
        require(world.object(player.guid()).isPresent(), player.name() + " is no longer here.");
        return player.guid();
    }

    /** A thing as it is now, which must still exist. */
    public static ClientObject present(WorldSnapshot world, ClientObject thing) {
        return world.object(thing.guid())
                .orElseThrow(
                        () -> Failures.impossible("The " + thing.name() + " is no longer here."));
    }

    public static ObjectGuid carried(WorldSnapshot world, ClientObject item) {
        require(world.isCarried(item.guid()), "You don't carry " + item.name() + ".");
        return item.guid();
    }
}
