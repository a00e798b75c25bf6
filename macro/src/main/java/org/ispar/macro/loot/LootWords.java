package org.ispar.macro.loot;

import java.math.BigDecimal;
import java.util.Locale;
import org.ispar.core.value.Named;

/** The words for a profile's numbers. */
final class LootWords {
    private LootWords() {}

    static String of(Named term, String kind) {
        return term.name().map(LootWords::of).orElse(kind + " " + term.value());
    }

    static String of(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String of(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
