package org.ispar.core.wire;

import java.nio.charset.StandardCharsets;

/**
 * The game's code page. The JDK's decoder replaces the five bytes that it leaves undefined; here
 * they map to the control characters of the same number, as on Windows, so that any text writes
 * back whole.
 */
public final class Windows1252 {
    private static final int FIRST_SPECIAL = 0x80;
    private static final String SPECIALS =
            "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

    private Windows1252() {}

    /** The text that some bytes stand for. */
    public static String decode(byte[] bytes, int offset, int length) {
        for (int i = 0; i < length; i++) {
            if (isSpecial(bytes[offset + i] & 0xFF)) {
                return decodeWithSpecials(bytes, offset, length);
            }
        }
        return new String(bytes, offset, length, StandardCharsets.ISO_8859_1);
    }

    /** One byte for each {@code char}; a character outside the code page becomes {@code ?}. */
    public static byte[] encode(String text) {
        var bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) {
            char character = text.charAt(i);
            if (character <= 0xFF && !isSpecial(character)) {
                bytes[i] = (byte) character;
            } else {
                int special = SPECIALS.indexOf(character);
                bytes[i] = (byte) (special < 0 ? '?' : FIRST_SPECIAL + special);
            }
        }
        return bytes;
    }

    private static String decodeWithSpecials(byte[] bytes, int offset, int length) {
        var characters = new char[length];
        for (int i = 0; i < length; i++) {
            int code = bytes[offset + i] & 0xFF;
            characters[i] = isSpecial(code) ? SPECIALS.charAt(code - FIRST_SPECIAL) : (char) code;
        }
        return new String(characters);
    }

    private static boolean isSpecial(int code) {
        return code >= FIRST_SPECIAL && code < FIRST_SPECIAL + SPECIALS.length();
    }
}
