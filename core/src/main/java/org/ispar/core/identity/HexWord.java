package org.ispar.core.identity;

import java.util.HexFormat;

/** The text form that the game's 32-bit identities share. */
final class HexWord {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final int MAX_DIGITS = 8;

    private HexWord() {}

    static String format(int value) {
        return "0x" + HEX.toHexDigits(value);
    }

    static int parse(String text, String kind) {
        var digits = text.strip();
        if (digits.regionMatches(true, 0, "0x", 0, 2)) {
            digits = digits.substring(2);
        }
        if (digits.isEmpty()
                || digits.length() > MAX_DIGITS
                || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw new IllegalArgumentException(
                    "'"
                            + text
                            + "' is not "
                            + kind
                            + ": give up to 8 hex digits, as in 0x0000ABCD");
        }
        return HexFormat.fromHexDigits(digits);
    }
}
