package org.ispar.commands.builtin;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.text.SafeText;

/** Refuses typed speech that was meant as a command, in the console and the chat box alike. */
public final class SpeechGuard {
    private static final Pattern SLASHED_WORD = Pattern.compile("/[/\\s]*(\\S+)");
    private static final Pattern LEADING_POSES = Pattern.compile("^(\\*[^*]*\\*\\s*)+");

    private SpeechGuard() {}

    /** Other text that starts with a slash, such as "/shrug", is speech. */
    public static String unlessCommand(String line) {
        var text = LEADING_POSES.matcher(line).replaceFirst("");
        var word = SLASHED_WORD.matcher(text);
        if (Interpreter.beginsAsCommand(text)
                && word.find()
                && !text.substring(0, word.start()).contains("@")
                && (isCommandsName(word.group(1))
                        || !SafeText.withoutPassword(text).equals(text))) {
            throw new CommandException(
                    "That begins as a command, so it was not said aloud. To run it, type it by itself.");
        }
        return line;
    }

    /** For what many hear. The speaker's echo would show stars, and they the password. */
    static String unlessPassword(String text) {
        if (Interpreter.beginsAsCommand(text) && !SafeText.withoutPassword(text).equals(text)) {
            throw new CommandException(
                    "That begins as a password command, so it was not sent. To run it, type it by itself.");
        }
        return text;
    }

    private static boolean isCommandsName(String word) {
        return BuiltIns.topics().stream()
                .flatMap(topic -> topic.commands().stream())
                .flatMap(command ->
                        Stream.concat(
                                Stream.of(command.name().split(" ", 2)[0]),
                                command.shortForms().stream()))
                .anyMatch(word::equalsIgnoreCase);
    }
}
