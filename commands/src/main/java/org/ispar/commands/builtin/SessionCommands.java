package org.ispar.commands.builtin;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import org.ispar.client.Bot;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.TypedPaths;
import org.ispar.world.WorldSnapshot;

/** The connection, the account's characters, and time. */
final class SessionCommands {
    static final Topic TOPIC =
            new Topic(
                    "The session",
                    new Command("wait SECONDS", "Let time pass.", SessionCommands::pause),
                    new Command(
                                    "log-off",
                                    "Leave the world, and stay connected.",
                                    SessionCommands::logOff)
                            .also("logout", "logoff"),
                    new Command("reconnect", "Log in anew.", SessionCommands::reconnect),
                    new Command(
                            "save-capture FILE",
                            "Save the latest traffic as a pcapng file that ispar replay reads.",
                            SessionCommands::saveCapture),
                    new Command(
                            "traffic",
                            "Count messages and resends, and show those that could not be decoded.",
                            SessionCommands::traffic));

    private static final int LONGEST_WAIT_SECONDS = 86_400;

    private SessionCommands() {}

    static Reply entered(WorldSnapshot world) {
        var player = world.player();
        if (!world.isInWorld()) {
            return Reply.saying("Connected. No character is in the world.");
        }
        return Reply.saying(
                "You are " + player.name() + ".",
                json ->
                        json.writeStartObject()
                                .writeStringProperty("guid", player.guid().toString())
                                .writeStringProperty("name", player.name())
                                .writeEndObject());
    }

    private static Reply pause(Bot bot, Words words) {
        double seconds = words.number("The time to wait", LONGEST_WAIT_SECONDS);
        bot.sleep(Duration.ofMillis(Math.round(seconds * 1000)));
        return Reply.silent(json -> json.writeNumber(seconds));
    }

    private static Reply logOff(Bot bot, Words words) {
        words.requireNone();
        bot.logOff().await();
        return Reply.saying("Logged off.");
    }

    private static Reply reconnect(Bot bot, Words words) {
        words.requireNone();
        return entered(bot.reconnect().await());
    }

    private static Reply saveCapture(Bot bot, Words words) {
        try {
            var file = Path.of(TypedPaths.expanded(words.name())).toAbsolutePath();
            bot.saveCapture(file);
            return Reply.saying("Saved " + file + ".", json -> json.writeString(file.toString()));
        } catch (InvalidPathException | UncheckedIOException e) {
            throw new CommandException(String.valueOf(e.getMessage()));
        }
    }

    private static Reply traffic(Bot bot, Words words) {
        words.requireNone();
        var traffic = bot.traffic();
        var text =
                new StringBuilder(
                        "%d messages received (%d unknown, %d malformed), %d sent; %d resends; round trip %d ms."
                                .formatted(
                                        traffic.messagesReceived(),
                                        traffic.unknownMessages(),
                                        traffic.malformedMessages(),
                                        traffic.messagesSent(),
                                        traffic.resends(),
                                        traffic.roundTrip().toMillis()));
        traffic.undecoded()
                .forEach(message ->
                        text.append("\n  ")
                                .append(message.problem().orElse(""))
                                .append(": ")
                                .append(message.bytes()));
        return Reply.saying(
                text.toString(),
                json -> {
                    json.writeStartObject()
                            .writeNumberProperty("messagesReceived", traffic.messagesReceived())
                            .writeNumberProperty("messagesSent", traffic.messagesSent())
                            .writeNumberProperty("unknownMessages", traffic.unknownMessages())
                            .writeNumberProperty("malformedMessages", traffic.malformedMessages())
                            .writeNumberProperty("resends", traffic.resends())
                            .writeNumberProperty("roundTripMillis", traffic.roundTrip().toMillis())
                            .writeArrayPropertyStart("undecoded");
                    for (var message : traffic.undecoded()) {
                        json.writeStartObject()
                                .writeStringProperty("error", message.problem().orElse(""))
                                .writeStringProperty("bytes", message.bytes().toString())
                                .writeEndObject();
                    }
                    json.writeEndArray().writeEndObject();
                });
    }
}
