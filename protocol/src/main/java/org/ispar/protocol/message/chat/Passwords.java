package org.ispar.protocol.message.chat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.ispar.core.wire.LittleEndian;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.packet.Fragment;
import org.ispar.protocol.packet.Packet;
import org.ispar.protocol.packet.PacketBuilder;
import org.ispar.protocol.packet.PacketFlags;

/** Hides what follows a server command that takes a password, such as {@code @passwd OLD NEW}. */
public final class Passwords {
    /** ACE's three such commands, their likes on other servers, and the ways to mistype them. */
    private static final Pattern COMMAND =
            Pattern.compile(
                    "(?:^/?|@)\\s*+(?:sudo\\s++)?[@/]?(?:[\\w-]{0,24}(?:pas{1,3}w|pwd)[\\w-]{0,24}|(?:set|change|reset)?-?pass|account-?create|create-?account)\\s",
                    Pattern.CASE_INSENSITIVE);

    private static final int TALK = 0x0015;
    private static final int TYPE_OFFSET = 8;

    /** The envelope, the type and the text's length. */
    private static final int TEXT_OFFSET = 14;

    private static final int MOST_PADDING = 3;

    private Passwords() {}

    /** A typed line that is safe to show or keep. */
    public static String hiddenIn(String line) {
        var command = COMMAND.matcher(line);
        return command.find() ? line.substring(0, command.end()) + "***" : line;
    }

    /**
     * Whether {@link #hiddenIn(byte[])} can keep a command's secret: only a message's first
     * fragment tells what it is.
     */
    public static boolean canBeHidden(String command) {
        return !COMMAND.matcher(command).find()
                || TEXT_OFFSET + command.getBytes(UTF_8).length + MOST_PADDING
                        <= Fragment.MAX_DATA_BYTES;
    }

    /**
     * A datagram that holds such a command comes back with stars and a right checksum; any other
     * comes back itself.
     */
    public static byte[] hiddenIn(byte[] datagram) {
        var packet = Packet.parse(datagram);
        if (packet == null) {
            return datagram;
        }
        var hidden = datagram;
        for (var fragment : packet.fragments()) {
            int start = startOfSecret(fragment);
            if (start > 0) {
                hidden = hidden.clone();
                Arrays.fill(hidden, fragment.offset() + start, endOfText(fragment), (byte) '*');
            }
        }
        var changed = Arrays.equals(hidden, datagram) ? null : Packet.parse(hidden);
        if (changed == null) {
            return datagram;
        }
        // The old checksum would let a guess at the password be checked.
        var builder = PacketBuilder.from(changed);
        return packet.has(PacketFlags.KEYED) ? builder.keyed(packet.key()) : builder.plain();
    }

    /** 0 if the fragment holds none. */
    private static int startOfSecret(Fragment fragment) {
        var bytes = fragment.bytes();
        int at = fragment.offset();
        if (fragment.index() != 0
                || fragment.length() <= TEXT_OFFSET
                || LittleEndian.getInt(bytes, at) != ActionMessage.OPCODE
                || LittleEndian.getInt(bytes, at + TYPE_OFFSET) != TALK
                || bytes[at + TEXT_OFFSET] != '@') {
            return 0;
        }
        var command =
                COMMAND.matcher(
                        new String(
                                bytes,
                                at + TEXT_OFFSET,
                                fragment.length() - TEXT_OFFSET,
                                ISO_8859_1));
        return command.find() ? TEXT_OFFSET + command.end() : 0;
    }

    /** The length counts characters, so the padding is what shows where the bytes end. */
    private static int endOfText(Fragment fragment) {
        int end = fragment.offset() + fragment.length();
        while (fragment.bytes()[end - 1] == 0) {
            end--;
        }
        return end;
    }
}
