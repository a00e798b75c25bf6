package org.ispar.commands.builtin;

import org.ispar.commands.line.Topic;

/** Speaking and listening on channels. */
final class ChannelCommands {
    static final Topic TOPIC = new Topic("Channels");

    private ChannelCommands() {}
}
