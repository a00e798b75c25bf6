package org.ispar.commands.text;

import org.ispar.protocol.message.chat.Passwords;

/** Keeps text from a server or a file from acting on the terminal that shows it. */
public final class SafeText {
    private SafeText() {}

    /**
     * Speech with stars after a password command. Speech that only starts like one is left alone.
     */
    public static String withoutPassword(String speech) {
        var command = "say ";
        return Passwords.hiddenIn(command + speech).substring(command.length());
    }

    /** The text on one line, with each control character written as an escape. */
    public static String escape(String text) {
        if (text.chars().noneMatch(SafeText::isControl)) {
            return text;
        }
        var safe = new StringBuilder();
        text.chars()
                .forEach(character ->
                        safe.append(
                                isControl(character)
                                        ? escapeOf(character)
                                        : Character.toString(character)));
        return safe.toString();
    }

    /**
     * Whether a character moves the cursor, starts an escape sequence, or reverses the text after
     * it.
     */
    public static boolean isControl(int character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }

    private static String escapeOf(int character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u%04X".formatted(character);
        };
    }
}
