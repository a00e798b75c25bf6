package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.window.panels.view.View;

/**
 * The schools and levels that the spellbook shows. The server keeps the choice with the character.
 */
final class SpellFilter {
    private record Choice(String label, SpellbookFilter bit) {}

    private static final Map<MagicSchool, SpellbookFilter> SCHOOL_BITS =
            Map.of(
                    MagicSchool.CREATURE_ENCHANTMENT,
                    SpellbookFilter.CREATURE,
                    MagicSchool.ITEM_ENCHANTMENT,
                    SpellbookFilter.ITEM,
                    MagicSchool.LIFE_MAGIC,
                    SpellbookFilter.LIFE,
                    MagicSchool.WAR_MAGIC,
                    SpellbookFilter.WAR,
                    MagicSchool.VOID_MAGIC,
                    SpellbookFilter.VOID);
    private static final List<Choice> SCHOOLS =
            List.of(
                    new Choice("Creature", SpellbookFilter.CREATURE),
                    new Choice("Item", SpellbookFilter.ITEM),
                    new Choice("Life", SpellbookFilter.LIFE),
                    new Choice("War", SpellbookFilter.WAR),
                    new Choice("Void", SpellbookFilter.VOID));
    private static final List<String> NUMERALS =
            List.of("I", "II", "III", "IV", "V", "VI", "VII", "VIII");
    private static final List<Choice> LEVELS =
            IntStream.range(0, NUMERALS.size())
                    .mapToObj(i ->
                            new Choice(
                                    NUMERALS.get(i),
                                    SpellbookFilter.of(SpellbookFilter.LEVEL_1.value() << i)))
                    .toList();
    private static final SpellbookFilter ALL_SCHOOLS = union(SCHOOLS);
    private static final SpellbookFilter ALL_LEVELS = union(LEVELS);

    private SpellFilter() {}

    static View view(SpellbookFilter filter, Consumer<SpellbookFilter> set) {
        return column(
                        switches(filter, "All", SCHOOLS, ALL_SCHOOLS, set),
                        switches(filter, "Any", LEVELS, ALL_LEVELS, set))
                .gap(2);
    }

    /** A spell with no school or no level is shown only while none is singled out. */
    static boolean shows(SpellbookFilter filter, MagicSchool school, int level) {
        return (isOpen(filter, ALL_SCHOOLS)
                        || filter.hasAny(SCHOOL_BITS.getOrDefault(school, SpellbookFilter.NONE)))
                && (isOpen(filter, ALL_LEVELS)
                        || (level >= 1
                                && level <= LEVELS.size()
                                && filter.has(LEVELS.get(level - 1).bit)));
    }

    /** The first click singles one out, and later ones add to it or take from it. */
    private static View switches(
            SpellbookFilter filter,
            String whole,
            List<Choice> choices,
            SpellbookFilter all,
            Consumer<SpellbookFilter> set) {
        boolean isOpen = isOpen(filter, all);
        var singled = isOpen ? filter.without(all) : filter;
        var buttons = new ArrayList<View>();
        buttons.add(toggle(whole, isOpen, _ -> set.accept(filter.with(all))).wide(40));
        for (var choice : choices) {
            var button =
                    toggle(
                            choice.label,
                            singled.has(choice.bit),
                            on -> {
                                var next =
                                        on ? singled.with(choice.bit) : singled.without(choice.bit);
                                set.accept(next.hasAny(all) ? next : next.with(all));
                            });
            buttons.add(
                    choice.bit.equals(SpellbookFilter.CREATURE) ? button.wide(70) : button.grow());
        }
        return grid(buttons.size(), buttons);
    }

    private static boolean isOpen(SpellbookFilter filter, SpellbookFilter all) {
        return filter.has(all) || !filter.hasAny(all);
    }

    private static SpellbookFilter union(List<Choice> choices) {
        return choices.stream()
                .map(Choice::bit)
                .reduce(SpellbookFilter.NONE, SpellbookFilter::with);
    }
}
