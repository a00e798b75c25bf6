package org.ispar.commands.appraisal;

import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;

/** How far an item that gains experience has come, such as a cloak or aetheria. */
final class ItemLevel {
    private static final int EVEN_STEPS = 1;
    private static final int EVEN_STEPS_AFTER_A_DOUBLE = 3;

    /** Far above any item of the game; it bounds the work that a server can ask for. */
    private static final int MAX_LEVELS = 1000;

    private ItemLevel() {}

    static void add(FactList facts) {
        int most = Math.min(MAX_LEVELS, facts.number(IntProperty.ITEM_MAX_LEVEL));
        long base = facts.told().get(LongProperty.ITEM_BASE_XP).orElse(0);
        if (most <= 0 || base <= 0) {
            return;
        }
        long earned = facts.told().get(LongProperty.ITEM_TOTAL_XP).orElse(0);
        int style = facts.number(IntProperty.ITEM_XP_STYLE);
        int level = 0;
        while (level < most && earned >= experienceFor(level + 1, base, style)) {
            level++;
        }
        facts.add("Item level", Figures.partOf(level, most));
        facts.add(
                "Item XP",
                Figures.partOf(earned, experienceFor(Math.min(most, level + 1), base, style)));
    }

    /** In the usual style, each level costs twice the last. */
    private static long experienceFor(int level, long base, int style) {
        double steps =
                switch (style) {
                    case EVEN_STEPS -> level;
                    case EVEN_STEPS_AFTER_A_DOUBLE -> level == 1 ? 1 : level + 1;
                    default -> Math.pow(2, level) - 1;
                };
        return Math.round(steps * base);
    }
}
