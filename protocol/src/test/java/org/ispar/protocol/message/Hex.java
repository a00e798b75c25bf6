package org.ispar.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;

/** Bytes as the tests spell them, and the check that every sample must pass. */
final class Hex {
    private Hex() {}

    static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replaceAll("\\s", ""));
    }

    static String of(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    static Decoded<? extends Message> decode(Sender sender, byte[] bytes) {
        return Messages.decode(sender, bytes, 0, bytes.length);
    }

    /** The message, which must leave no byte unread and write back the same. */
    static Message decodeExactly(Sender sender, byte[] bytes) {
        var decoded = decode(sender, bytes);
        if (!(decoded instanceof Decoded.Known<?> known)) {
            throw new AssertionError(decoded);
        }
        assertThat(known.unreadBytes()).as("unread bytes of %s", known).isZero();
        assertThat(of(Messages.encode(known.message(), known.text())))
                .as("%s", known)
                .isEqualTo(of(bytes));
        return known.message();
    }
}
