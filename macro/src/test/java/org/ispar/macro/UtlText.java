package org.ispar.macro;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.macro.loot.LootProfile;

/** Writes the text of a loot profile. A requirement is its type and its lines, apart by "|". */
public final class UtlText {
    public static final int LEAVE = 0;
    public static final int KEEP = 1;
    public static final int SALVAGE = 2;
    public static final int SELL = 3;

    private final List<String> lines = new ArrayList<>();
    private int rules;

    public UtlText rule(int action, String... requirements) {
        return add(action, List.of(), requirements);
    }

    public UtlText keepUpTo(int count, String... requirements) {
        return add(10, List.of(String.valueOf(count)), requirements);
    }

    public String text() {
        return Stream.concat(Stream.of("UTL", "1", String.valueOf(rules)), lines.stream())
                .collect(Collectors.joining("\r\n", "", "\r\n"));
    }

    public LootProfile profile() {
        try {
            return LootProfile.parse("test.utl", text());
        } catch (MacroFileException e) {
            throw new AssertionError(e);
        }
    }

    private UtlText add(int action, List<String> count, String... requirements) {
        var parts =
                Stream.of(requirements)
                        .map(each -> List.of(each.split("(?<!\\\\)\\|", -1)))
                        .toList();
        lines.addAll(
                List.of(
                        "Rule " + rules++,
                        "",
                        "0;"
                                + action
                                + parts.stream()
                                        .map(each -> ";" + each.getFirst())
                                        .collect(Collectors.joining())));
        lines.addAll(count);
        for (var part : parts) {
            var own =
                    part.subList(1, part.size()).stream()
                            .map(line -> line.replace("\\|", "|"))
                            .toList();
            lines.add(String.valueOf(own.stream().mapToInt(line -> line.length() + 2).sum()));
            lines.addAll(own);
        }
        return this;
    }
}
