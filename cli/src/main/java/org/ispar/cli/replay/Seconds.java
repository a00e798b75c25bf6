package org.ispar.cli.replay;

import java.math.BigDecimal;
import java.util.Locale;

/** A capture's time, for output. */
final class Seconds {
    private static final int NANO_DIGITS = 9;

    private Seconds() {}

    /** As a JSON number, with every digit and no exponent. */
    static String exact(long nanos) {
        return BigDecimal.valueOf(nanos, NANO_DIGITS).stripTrailingZeros().toPlainString();
    }

    static String rounded(long nanos) {
        return String.format(Locale.ROOT, "%.1f s", nanos / 1e9);
    }
}
