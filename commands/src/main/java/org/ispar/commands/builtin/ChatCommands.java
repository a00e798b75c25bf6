package org.ispar.commands.builtin;

import java.util.function.BiFunction;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.json.SocialJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.SafeText;

/** Talking. A person sees the server's echo, so most of these add no text of their own. */
final class ChatCommands {
    static final Topic TOPIC =
            new Topic(
                    "Talking",
                    new Command(
                                    "say TEXT",
                                    "Say something aloud, and act out any pose in it: say *wave* Hello.",
                                    speaking((bot, text) ->
                                            bot.sayWithPoses(SpeechGuard.unlessCommand(text))))
                            .also("s")
                            .retail(),
                    new Command(
                                    "tell NAME TEXT",
                                    "Say something to one player, or to someone in sight. Quote a name of several words.",
                                    (bot, words) -> Tells.send(bot, words, false))
                            .offering("NAME", Tells::knownNames),
                    new Command(
                                    "t NAME, TEXT",
                                    "The same, with a comma after the name.",
                                    (bot, words) -> Tells.send(bot, words, true))
                            .offering("NAME", Tells::knownNames)
                            .also("w", "send", "whisper", "@tell")
                            .retail(),
                    new Command("reply TEXT", "Answer the last tell.", speaking(Bot::reply))
                            .also("r", "rp")
                            .retail(),
                    new Command(
                                    "retell TEXT",
                                    "Tell whoever you last told something more.",
                                    speaking(Bot::retell))
                            .also("rt")
                            .retail(),
                    new Command(
                                    "emote TEXT",
                                    "Show what you do: emote waves.",
                                    speaking((bot, text) ->
                                            bot.emote(SpeechGuard.unlessPassword(text))))
                            .also("e", "em", "me")
                            .retail(),
                    new Command("pose POSE", "Act something out: pose wave.", ChatCommands::pose)
                            .offering("POSE", bot -> bot.poses().stream()),
                    new Command("emotes", "List the poses.", ChatCommands::poses).retail(),
                    new Command(
                                    "afk [on|off]",
                                    "Say that you are away from the keyboard, or back.",
                                    ChatCommands::away)
                            .retail(),
                    Command.part(
                                    "afk msg [TEXT]",
                                    "Set what those who send you a tell get while you are away.",
                                    ChatCommands::awayMessage)
                            .retail(),
                    new Command(
                            "@ COMMAND",
                            "Run one of the server's own commands, such as @acehelp.",
                            ChatCommands::serverCommand));

    private ChatCommands() {}

    static Command.Handler speaking(BiFunction<Bot, String, Action<?>> speech) {
        return (bot, words) -> said(speech.apply(bot, words.text()), words.text());
    }

    static Reply said(Action<?> speech, String text) {
        speech.await();
        return Reply.silent(json -> json.writeString(SafeText.withoutPassword(text)));
    }

    private static Reply pose(Bot bot, Words words) {
        var name = words.name().replace("*", "");
        return said(bot.pose(name), name);
    }

    private static Reply poses(Bot bot, Words words) {
        words.requireNone();
        var poses = bot.poses();
        return Reply.saying(
                "Type one between stars, as in *wave*: " + String.join(", ", poses) + ".",
                json -> SocialJson.writeTexts(json, poses));
    }

    private static Reply away(Bot bot, Words words) {
        boolean away = words.isEmpty() || Verbs.isOn(words);
        bot.setAway(away).await();
        return Reply.saying(
                away ? "You are away." : "You are back.", json -> json.writeBoolean(away));
    }

    private static Reply awayMessage(Bot bot, Words words) {
        var text = words.isEmpty() ? "" : words.text();
        bot.setAwayMessage(text).await();
        return Reply.saying(
                text.isEmpty()
                        ? "Your away message is the usual one."
                        : "Your away message is set.");
    }

    private static Reply serverCommand(Bot bot, Words words) {
        var reply = bot.serverCommand(words.text()).await();
        return reply.isEmpty()
                ? Reply.saying("The server said nothing.", json -> json.writeString(""))
                : Reply.silent(json -> json.writeString(reply));
    }
}
