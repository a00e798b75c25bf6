package org.ispar.protocol.message.player;

import java.util.Map;
import java.util.stream.Collectors;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.value.Flags;
import org.ispar.core.value.Named;

/**
 * A character's switches, which the game numbers one way singly and packs another way into two
 * words.
 */
public record OptionSwitches(FirstOptions first, SecondOptions second) {
    /** What a new character has. */
    public static final OptionSwitches DEFAULT =
            new OptionSwitches(FirstOptions.of(0x50C4A54A), SecondOptions.of(0x00948700));

    private static final Map<CharacterOption, FirstOptions> IN_FIRST = byOption(FirstOptions.class);
    private static final Map<CharacterOption, SecondOptions> IN_SECOND =
            byOption(SecondOptions.class);

    /** False for an option that has no name. */
    public boolean isOn(CharacterOption option) {
        return first.hasAny(firstBit(option)) || second.hasAny(secondBit(option));
    }

    /** These switches with one changed; an option that has no name changes nothing. */
    public OptionSwitches with(CharacterOption option, boolean on) {
        return on
                ? new OptionSwitches(first.with(firstBit(option)), second.with(secondBit(option)))
                : new OptionSwitches(
                        first.without(firstBit(option)), second.without(secondBit(option)));
    }

    private static FirstOptions firstBit(CharacterOption option) {
        return IN_FIRST.getOrDefault(option, FirstOptions.NONE);
    }

    private static SecondOptions secondBit(CharacterOption option) {
        return IN_SECOND.getOrDefault(option, SecondOptions.NONE);
    }

    /** Each bit has the name of its option. */
    private static <T extends Flags<T>> Map<CharacterOption, T> byOption(Class<T> word) {
        var options =
                Named.all(CharacterOption.class).stream()
                        .collect(Collectors.toMap(Named::name, option -> option));
        return Named.all(word).stream()
                .filter(bit -> !bit.isEmpty())
                .collect(Collectors.toUnmodifiableMap(bit -> options.get(bit.name()), bit -> bit));
    }
}
