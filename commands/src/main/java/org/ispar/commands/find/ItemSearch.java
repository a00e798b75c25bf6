package org.ispar.commands.find;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.commands.appraisal.Fact;

/**
 * One search, over inventories that come one after another. A thing fits if it has every word:
 * anywhere in its name, or at the start of a word of its appraisal.
 */
final class ItemSearch {
    static final int MAX_FOUND = 1000;

    private static final int MAX_REASONS = 3;
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    /** How well a thing fits, the best first. */
    private enum Closeness {
        NAME,
        ONE_FACT,
        SEVERAL_FACTS,
        DESCRIPTIONS
    }

    private record Hit(Closeness closeness, FoundItem found) {}

    private record ServerItem(String server, SavedItem.Identity identity) {}

    private static final Comparator<Hit> BEST_FIRST =
            Comparator.comparing(Hit::closeness)
                    .thenComparing(hit -> hit.found().item().displayName())
                    .thenComparing(hit -> hit.found().whereabouts())
                    .thenComparing(hit -> hit.found().item().guid());

    private final List<String> terms;
    private final Set<ServerItem> met = new HashSet<>();
    private final PriorityQueue<Hit> hits = new PriorityQueue<>(BEST_FIRST.reversed());
    private final List<String> problems = new ArrayList<>();
    private int total;
    private int characters;
    private int unappraised;

    /** A term may be several words, which must then stand together. */
    ItemSearch(List<String> words) {
        terms =
                words.stream()
                        .map(word -> fold(word).strip().replaceAll("\\s+", " "))
                        .filter(term -> !term.isEmpty())
                        .toList();
    }

    /** Give the latest first: a thing that two characters were seen with is the first one's. */
    void lookIn(SavedInventory inventory) {
        characters++;
        for (var item : inventory.items()) {
            if (met.add(new ServerItem(inventory.owner().server(), item.identity()))) {
                unappraised += item.isAppraised() ? 0 : 1;
                match(inventory, item).ifPresent(this::keep);
            }
        }
    }

    void report(String problem) {
        problems.add(problem);
    }

    FoundItems result() {
        return new FoundItems(
                hits.stream().sorted(BEST_FIRST).map(Hit::found).toList(),
                total,
                characters,
                unappraised,
                List.copyOf(problems));
    }

    private void keep(Hit hit) {
        total++;
        hits.add(hit);
        if (hits.size() > MAX_FOUND) {
            hits.remove();
        }
    }

    private Optional<Hit> match(SavedInventory inventory, SavedItem item) {
        BiFunction<Closeness, Stream<Fact>, Optional<Hit>> hit =
                (closeness, reasons) ->
                        Optional.of(
                                new Hit(
                                        closeness,
                                        new FoundItem(
                                                inventory.owner(),
                                                inventory.seen(),
                                                item,
                                                reasons.distinct().limit(MAX_REASONS).toList())));
        var name = fold(item.displayName());
        var rest = terms.stream().filter(term -> !name.contains(term)).toList();
        if (rest.isEmpty()) {
            return hit.apply(Closeness.NAME, Stream.empty());
        }
        var lines = linesOf(item, fact -> fact.label() + " " + fact.text());
        var whole = having(lines, rest);
        if (!whole.isEmpty()) {
            return hit.apply(Closeness.ONE_FACT, whole.stream());
        }
        var notes = linesOf(item, Fact::note);
        var reasons = new ArrayList<Fact>();
        boolean needsNotes = false;
        for (var term : rest) {
            var facts = having(lines, List.of(term));
            needsNotes |= facts.isEmpty();
            facts = facts.isEmpty() ? having(notes, List.of(term)) : facts;
            if (facts.isEmpty()) {
                return Optional.empty();
            }
            reasons.add(facts.getFirst());
        }
        return hit.apply(
                needsNotes ? Closeness.DESCRIPTIONS : Closeness.SEVERAL_FACTS, reasons.stream());
    }

    private static List<Map.Entry<Fact, String>> linesOf(
            SavedItem item, Function<Fact, String> part) {
        return item.facts().stream().map(fact -> Map.entry(fact, fold(part.apply(fact)))).toList();
    }

    private static List<Fact> having(List<Map.Entry<Fact, String>> lines, List<String> terms) {
        return lines.stream()
                .filter(line -> terms.stream().allMatch(term -> beginsAWord(line.getValue(), term)))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean beginsAWord(String text, String term) {
        for (int at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
            if (at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Without case, accents, or the marks that a web page or a phone puts in place of plain ones.
     */
    private static String fold(String text) {
        var plain =
                text.chars().allMatch(letter -> letter < 0x80)
                        ? text
                        : ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                                .replaceAll("")
                                .replace('’', '\'');
        return plain.toLowerCase(Locale.ROOT);
    }
}
