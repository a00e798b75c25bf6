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

    /**
     * As JSON has it: {@code WAR_MAGIC} is {@code warMagic}, several flags are joined by {@code |},
     * and a value with no name is its number.
     */
    public static String key(Named value) {
        return camelCase(value.toString());
    }

    /** The same for Ispar's own constants. */
    public static String key(Enum<?> value) {
        return camelCase(value.name());
    }

    private static String camelCase(String constant) {
        var key = new StringBuilder(constant.length());
        for (int i = 0; i < constant.length(); i++) {
            char letter = constant.charAt(i);
            if (letter != '_') {
                boolean startsWord = i > 0 && constant.charAt(i - 1) == '_';
                key.append(startsWord ? letter : Character.toLowerCase(letter));
            }
        }
        return key.toString();
    }

    private static String titled(String constant) {
        return Arrays.stream(constant.split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }
}
