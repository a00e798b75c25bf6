package org.ispar.protocol.message.chat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.wire.TextCoding;
import org.ispar.core.wire.Windows1252;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Mentions;
import org.ispar.protocol.message.Messages;

/** Hides what follows a server command that takes a password, such as {@code @passwd OLD NEW}. */
public final class Passwords {
    /** ACE's three such commands, similar ones on other servers, and their likely misspellings. */
    private static final String NAME =
            "\\s*+(?:sudo\\s++)?[\"']?[@/]?(?:[\\w-]{0,24}(?:pa?s{1,3}d?w|pwd)[\\w-]{0,24}|(?:set|change|reset)?-?pass|account-?create|create-?account)[\"']?\\s";

    /** In speech a command shows by its @ or /, so that "Password please?" stays. */
    private static final String SPOKEN = "(?:@|(?<![^\\s\"])/)" + NAME + "|\\bpasswd\\s";

    private static final Pattern IN_SPEECH = Pattern.compile(SPOKEN, Pattern.CASE_INSENSITIVE);
    private static final Pattern IN_TYPED_LINE =
            Pattern.compile("^" + NAME + "|" + SPOKEN, Pattern.CASE_INSENSITIVE);

    /** A character of each length in UTF-8, since ACE counts a text's length in characters. */
    private static final List<String> UTF8_STARS = List.of("*", "·", "∗", "🞶");

    private Passwords() {}

    /** A typed line that is safe to show or keep. */
    public static String hiddenIn(String line) {
        var command = IN_TYPED_LINE.matcher(line);
        return command.find() ? line.substring(0, command.end()) + "***" : line;
    }

    /**
     * A whole message of the same length and layout, with stars after such a command in any of its
     * texts. A message with none comes back itself.
     */
    public static byte[] hiddenIn(byte[] message) {
        var hidden = message;
        for (var text : textsOf(message)) {
            var command = IN_SPEECH.matcher(text);
            if (command.find()) {
                var kept = text.substring(0, command.end());
                var secret = text.substring(command.end());
                var stars = kept + "*".repeat(secret.length());
                hidden =
                        replace(
                                hidden,
                                text.getBytes(UTF_8),
                                (kept + utf8Stars(secret)).getBytes(UTF_8));
                hidden = replace(hidden, Windows1252.encode(text), Windows1252.encode(stars));
                hidden = replace(hidden, text.getBytes(UTF_16LE), stars.getBytes(UTF_16LE));
            }
        }
        return hidden;
    }

    /**
     * The message is read as from either side, in each coding. Bytes of no known layout count as
     * one text.
     */
    private static List<String> textsOf(byte[] message) {
        var readings =
                Stream.of(
                        Messages.decodeFromServer(message),
                        Messages.decodeFromClient(message, 0, message.length, TextCoding.ACE_UTF8),
                        Messages.decodeFromClient(
                                message, 0, message.length, TextCoding.WINDOWS_1252));
        var known = readings.filter(Decoded.Known.class::isInstance).toList();
        return known.isEmpty()
                ? List.of(Windows1252.decode(message, 0, message.length))
                : known.stream().flatMap(reading -> Mentions.in(reading).texts().stream()).toList();
    }

    private static String utf8Stars(String secret) {
        return secret.codePoints()
                .mapToObj(
                        each -> UTF8_STARS.get(Character.toString(each).getBytes(UTF_8).length - 1))
                .collect(Collectors.joining());
    }

    /** Latin-1 has a character for each byte, so the bytes can be searched as a string. */
    private static byte[] replace(byte[] message, byte[] old, byte[] replacement) {
        return new String(message, ISO_8859_1)
                .replace(new String(old, ISO_8859_1), new String(replacement, ISO_8859_1))
                .getBytes(ISO_8859_1);
    }
}
