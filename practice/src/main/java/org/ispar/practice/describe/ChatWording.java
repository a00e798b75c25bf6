package org.ispar.practice.describe;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ispar.core.value.Named;

/** Terms as they are written in a line of chat. */
public final class ChatWording {
    private ChatWording() {}

    /** {@code HEAVY_WEAPONS} as "Heavy Weapons". */
    public static String title(Named term) {
        return Arrays.stream(term.toString().split("_", -1))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }
}
