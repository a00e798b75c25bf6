package org.ispar.protocol.message.chat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;
import org.jspecify.annotations.Nullable;

/**
 * The channels that the player may use. Retail sent one list; ACE sends one for each staff role
 * that the player has.
 */
@Opcode(value = 0x0149, ace = "ChannelIndex")
public record ChannelNames(
        @IfMore @Nullable List<String> names,
        @IfMore @Nullable List<String> secondNames,
        @IfMore @Nullable List<String> thirdNames)
        implements GameEvent {
    /** The names in all its lists, each once. */
    public List<String> all() {
        return Stream.of(names, secondNames, thirdNames)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
