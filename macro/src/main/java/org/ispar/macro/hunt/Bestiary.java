package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.ispar.core.terms.DamageType;

/** What fights have shown of each kind of monster. Servers don't tell a creature's weaknesses. */
final class Bestiary {
    private static final int MAX_KINDS = 500;

    /** A kind that takes longer to kill is worth debuffing. */
    private static final Duration TOUGH = Duration.ofSeconds(15);

    private static final class Kind {
        final Map<DamageType, IntSummaryStatistics> hits = new HashMap<>();
        boolean isTough;
    }

    private final SequencedMap<String, Kind> kinds = new LinkedHashMap<>();

    /** Each element is tried in one fight, and then the one that hits hardest is kept to. */
    Optional<Armament> choose(String monster, List<Armament> choices) {
        var hits = kind(monster).hits;
        return choices.stream()
                .filter(each -> !hits.containsKey(each.element()))
                .findFirst()
                .or(() ->
                        choices.stream()
                                .max(
                                        Comparator.comparingDouble(
                                                each -> hitsWith(monster, each).getAverage())));
    }

    IntSummaryStatistics hitsWith(String monster, Armament armament) {
        return kind(monster)
                .hits
                .computeIfAbsent(armament.element(), _ -> new IntSummaryStatistics());
    }

    void fought(String monster, Duration time) {
        kind(monster).isTough |= time.compareTo(TOUGH) > 0;
    }

    boolean isTough(String monster) {
        return kind(monster).isTough;
    }

    private Kind kind(String monster) {
        if (kinds.size() >= MAX_KINDS && !kinds.containsKey(monster)) {
            kinds.pollFirstEntry();
        }
        return kinds.computeIfAbsent(monster, _ -> new Kind());
    }
}
