package org.ispar.commands.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ispar.core.value.Named;

/** The game's constants as a person writes them. */
public final class Names {
    private Names() {}

    /** {@code WAR_MAGIC} is "War Magic"; the names of several flags are joined by commas. */
    public static String of(Named value) {
        return Arrays.stream(value.toString().split("\\|"))
                .map(Names::titled)
                .collect(Collectors.joining(", "));
    }

    /** {@code WAR_MAGIC} is {@code warMagic}, a key for JSON. */
    public static String key(Named value) {
        var joined = of(value).replace(" ", "");
        return joined.substring(0, 1).toLowerCase(Locale.ROOT) + joined.substring(1);
    }

    private static String titled(String constant) {
        return Arrays.stream(constant.split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }
}
