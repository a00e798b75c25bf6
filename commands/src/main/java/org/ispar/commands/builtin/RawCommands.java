package org.ispar.commands.builtin;

import java.util.HexFormat;
import java.util.function.BiFunction;
import org.ispar.client.Action;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.line.Words;
import org.ispar.core.value.Bytes;

/** Messages that have no command of their own. */
final class RawCommands {
    static final Topic TOPIC =
            new Topic(
                    "The wire",
                    new Command(
                            "send-action TYPE [HEX]",
                            "Send a game action as it is: send-action 0x01E9",
                            (bot, words) -> send(words, bot::sendAction)),
                    new Command(
                            "send-message OPCODE [HEX]",
                            "Send any other message as it is.",
                            (bot, words) -> send(words, bot::sendMessage)));

    private RawCommands() {}

    private static Reply send(Words words, BiFunction<Integer, Bytes, Action<?>> sender) {
        var halves = words.first();
        var number = halves.before().name();
        var digits = String.join("", halves.after().list());
        if (!number.matches("0[xX]\\p{XDigit}{1,8}")) {
            throw new CommandException(
                    "Give the number in hex, such as 0x01E9, not '" + number + "'.");
        }
        if (digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw new CommandException("Give the body as pairs of hex digits, such as 01000000.");
        }
        sender.apply(
                        HexFormat.fromHexDigits(number.substring(2)),
                        Bytes.copyOf(HexFormat.of().parseHex(digits)))
                .await();
        return Reply.saying("Sent.");
    }
}
