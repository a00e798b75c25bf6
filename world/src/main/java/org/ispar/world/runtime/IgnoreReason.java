package org.ispar.world.runtime;

/** Why a message, or a part of one, was ignored, in the words that the history keeps. */
enum IgnoreReason {
    OLDER_INSTANCE("it is about an earlier instance"),
    STALE("its stamp is not newer than the last one"),
    OLDER_TELEPORT("it is from before the last teleport"),
    OLDER_SERVER_CONTROL("it is from before the server last took control"),
    OWN_ECHO("it echoes the player's own movement"),
    IMPOSSIBLE_POSITION("its position is not finite, or its cell can't exist"),
    NOT_FINITE("its numbers are not finite"),
    PARENT_CYCLE("it would make the object its own holder, or nest holders too deep"),
    TOO_MANY_CHILDREN("its parent holds too many things already"),
    TOO_MANY_ENTITIES("the world holds too many objects already"),
    PLAYER_DELETED("the player itself is never deleted"),
    UNKNOWN_OBJECT("no such object is known"),
    NEVER_CREATED("the object that it waited for was not created in time"),
    CROWDED_OUT("too many messages were waiting for their objects");

    private final String why;

    IgnoreReason(String why) {
        this.why = why;
    }

    String why() {
        return why;
    }
}
