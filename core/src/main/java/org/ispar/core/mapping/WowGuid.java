package org.ispar.core.mapping;

import java.util.HexFormat;

/**
 * A World of Warcraft server's name for an object: 64 opaque bits, as two unsigned words.
 *
 * @param high the upper word, 0 to 0xFFFFFFFF
 * @param low the lower word, 0 to 0xFFFFFFFF
 */
public record WowGuid(long high, long low) {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final int DIGITS = 16;

    /**
     * Checks both words.
     *
     * @throws IllegalArgumentException if one is negative or needs more than 32 bits
     */
    public WowGuid {
        if ((high | low) >>> Integer.SIZE != 0) {
            throw new IllegalArgumentException(
                    "%d and %d are not a WoW guid: each word lies between 0 and 4294967295"
                            .formatted(high, low));
        }
    }

    /** Takes two words of outside input, keeping them for a report if one overflows. */
    public static Parsed<WowGuid> parse(long high, long low) {
        return Parsed.of(high + ":" + low, () -> new WowGuid(high, low));
    }

    /** Reads sixteen hex digits, keeping the text for a report if it is anything else. */
    public static Parsed<WowGuid> parse(String text) {
        var digits = text.strip();
        if (digits.length() != DIGITS || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            return new Parsed.Malformed<>(
                    text, "'" + text + "' is not a WoW guid: give exactly 16 hex digits");
        }
        long bits = HexFormat.fromHexDigitsToLong(digits);
        return new Parsed.Valid<>(
                new WowGuid(bits >>> Integer.SIZE, Integer.toUnsignedLong((int) bits)));
    }

    /** Whether every bit is clear, which the protocol uses as a sentinel. */
    public boolean isZero() {
        return (high | low) == 0;
    }

    /** Exactly sixteen hex digits, the high word first. */
    @Override
    public String toString() {
        return HEX.toHexDigits(high << Integer.SIZE | low);
    }
}
