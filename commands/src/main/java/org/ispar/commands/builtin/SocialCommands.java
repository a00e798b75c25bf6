package org.ispar.commands.builtin;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.ispar.client.Bot;
import org.ispar.commands.json.SocialJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.StrictLookup;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.SocialText;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;

/**
 * Trade and fellowship. With no words each shows how things stand, which is also every change's
 * result in JSON.
 */
final class SocialCommands {
    static final Topic TOPIC =
            new Topic(
                    "Other players",
                    new Command(
                            "trade [open NAME|offer X|accept|decline|reset|close]",
                            "Trade safely with a player, or show the trade.",
                            SocialCommands::trade),
                    new Command(
                            "fellowship [create|recruit|dismiss|leader NAME|open|close|quit|disband]",
                            "Form and run a party, or show it.",
                            SocialCommands::fellowship),
                    new Command(
                            "yes",
                            "Agree to the question that you have raised, or else to the oldest invitation.",
                            (bot, words) -> answer(bot, words, true)),
                    new Command("no", "Decline it.", (bot, words) -> answer(bot, words, false)));

    /** The questions that another player raises, which must not take the yes meant for a craft. */
    private static final Set<ConfirmationType> INVITATIONS =
            Set.of(ConfirmationType.FELLOWSHIP, ConfirmationType.SWEAR_ALLEGIANCE);

    private SocialCommands() {}

    private static Reply trade(Bot bot, Words words) {
        if (!words.isEmpty()) {
            var rest = words.first().after();
            var change =
                    switch (Verbs.of(words, "accept", "decline", "reset", "close")) {
                        case "open", "with" -> bot.openTrade(player(bot, rest));
                        case "offer", "add" ->
                                bot.offer(StrictLookup.possession(bot.world(), rest));
                        case "accept" -> bot.acceptTrade();
                        case "decline" -> bot.declineTrade();
                        case "reset" -> bot.resetTrade();
                        case "close" -> bot.closeTrade();
                        default -> {
                            if (!Arguments.isName(bot.world(), words.name())) {
                                throw words.misused();
                            }
                            yield bot.openTrade(player(bot, words));
                        }
                    };
            change.await();
        }
        var world = bot.world();
        var trade = world.player().trade();
        return new Reply(
                () -> words.isEmpty() ? SocialText.trade(world) : List.of(),
                json -> SocialJson.writeTrade(json, world, trade));
    }

    private static Reply fellowship(Bot bot, Words words) {
        if (!words.isEmpty()) {
            var rest = words.first().after();
            var change =
                    switch (Verbs.of(words, "open", "close", "quit", "disband")) {
                        case "create" -> bot.createFellowship(rest.name());
                        case "recruit" -> bot.recruit(player(bot, rest));
                        case "dismiss" -> bot.dismiss(fellow(bot, rest));
                        case "leader" -> bot.makeLeader(fellow(bot, rest));
                        case "open" -> bot.setFellowshipOpen(true);
                        case "close" -> bot.setFellowshipOpen(false);
                        case "quit" -> bot.quitFellowship();
                        case "disband" -> bot.disbandFellowship();
                        default -> throw words.misused();
                    };
            change.await();
        }
        var fellowship = bot.world().player().fellowship();
        return new Reply(
                () -> words.isEmpty() ? SocialText.fellowship(fellowship) : List.of(),
                json -> SocialJson.writeFellowship(json, fellowship));
    }

    private static Reply answer(Bot bot, Words words, boolean yes) {
        words.requireNone();
        var question =
                bot.world().player().confirmations().stream()
                        .min(Comparator.comparing(asked -> INVITATIONS.contains(asked.type())))
                        .orElseThrow(
                                () -> new CommandException("No question waits for an answer."));
        bot.answer(question, yes).await();
        return Reply.silent(json -> json.writeString(SocialText.question(question)));
    }

    static Reply names(String heading, List<String> names) {
        return new Reply(
                () -> Line.headed(heading, names, "None."),
                json -> SocialJson.writeTexts(json, names));
    }

    static ClientObject player(Bot bot, Words words) {
        return words.isEmpty()
                ? bot.world().selection().orElseThrow(words::misused)
                : StrictLookup.player(bot.world(), words);
    }

    private static Fellowship.Member fellow(Bot bot, Words words) {
        var fellowship =
                bot.world()
                        .player()
                        .fellowship()
                        .orElseThrow(() -> new CommandException("You are in no fellowship."));
        return ChoiceLookup.pickPlayer(
                "member", fellowship.members(), Fellowship.Member::name, words.name());
    }
}
