package org.ispar.macro.loot;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a loot profile says of one thing, and which rule says so. It is immutable. */
public final class Verdict {
    private final @Nullable LootRule rule;
    private final List<String> warnings;

    Verdict(@Nullable LootRule rule, List<String> warnings) {
        this.rule = rule;
        this.warnings = List.copyOf(warnings);
    }

    /** What to do; with no rule, {@link LootAction#LEAVE}. */
    public LootAction action() {
        return rule == null ? LootAction.LEAVE : rule.action();
    }

    /** The first rule that the thing meets. */
    public Optional<LootRule> rule() {
        return Optional.ofNullable(rule);
    }

    /**
     * The earlier rules that could not be judged, and why: a pattern took too long, or the DAT
     * files lack a spell or a colour. One of them might have kept the thing, so don't destroy it.
     */
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public String toString() {
        return rule == null ? "leave, as no rule matches" : rule.actionInWords() + ", by " + rule;
    }
}
