package org.ispar.world.player.squelches;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.Table;
import org.ispar.protocol.message.chat.SquelchList;
import org.ispar.world.player.Squelches;

/** The squelches as the server last listed them. */
record SquelchState(List<Squelched> characters, List<ChatType> filtered) implements Squelches {
    static final SquelchState NONE = new SquelchState(List.of(), List.of());

    /** Retail allowed 32, and ACE has no bound. Past this, more are left out. */
    private static final int MAX_SQUELCHED = 1_024;

    /** The wire's table of accounts is left out: servers send it empty, and mark a character. */
    static SquelchState of(SquelchList list) {
        var characters =
                list.characters().entries().stream()
                        .limit(MAX_SQUELCHED)
                        .<Squelched>map(entry ->
                                new SquelchedCharacter(
                                        entry.getKey(),
                                        entry.getValue().name(),
                                        typesOf(entry.getValue()),
                                        entry.getValue().wholeAccount()))
                        .sorted(Comparator.comparing(Squelched::name))
                        .toList();
        return new SquelchState(characters, typesOf(list.everyone()));
    }

    /** A list from which {@link #of} makes the same state. */
    SquelchList toMessage() {
        var entries =
                characters.stream()
                        .map(each ->
                                Map.entry(
                                        each.guid(),
                                        new SquelchList.Squelch(
                                                bitsOf(each.types()),
                                                each.name(),
                                                each.isWholeAccount())))
                        .toList();
        return new SquelchList(
                new Table<>(0, List.of()),
                new Table<>(entries.size(), entries),
                new SquelchList.Squelch(bitsOf(filtered), "", false));
    }

    /** A type's number is its bit, so all are in the first word. */
    private static List<ChatType> typesOf(SquelchList.Squelch squelch) {
        int bits = squelch.typeBits().isEmpty() ? 0 : squelch.typeBits().getFirst();
        return TYPES.stream().filter(type -> (bits & (1 << type.value())) != 0).toList();
    }

    private static List<Integer> bitsOf(List<ChatType> types) {
        return List.of(types.stream().mapToInt(type -> 1 << type.value()).sum());
    }

    private record SquelchedCharacter(
            ObjectGuid guid, String name, List<ChatType> types, boolean isWholeAccount)
            implements Squelched {}
}
