package org.ispar.commands.builtin;

import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;

/** Talking. A person sees the server's echo, so these add no text of their own. */
final class ChatCommands {
    static final Topic TOPIC =
            new Topic(
                    "Talking", new Command("say TEXT", "Say something aloud.", ChatCommands::say));

    private ChatCommands() {}

    private static Reply say(Bot bot, Words words) {
        var text = words.text();
        bot.say(text).await();
        return Reply.silent(json -> json.writeString(text));
    }
}
