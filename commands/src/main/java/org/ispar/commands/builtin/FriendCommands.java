package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Friends and squelches. */
final class FriendCommands {
    static final Topic TOPIC = new Topic("Friends and squelches");

    private FriendCommands() {}
}
