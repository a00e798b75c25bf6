package org.ispar.macro.loot;

import java.util.List;

/** One rule of a loot profile. It is immutable. */
public final class LootRule {
    static final int KEEP_UP_TO = 10;

    /** The action's number in the file. Those that mean "leave" still differ for appraising. */
    final int actionNumber;

    final List<Requirement> requirements;

    private final int index;
    private final String name;
    private final int count;

    LootRule(int index, String name, int actionNumber, int count, List<Requirement> requirements) {
        this.index = index;
        this.name = name;
        this.actionNumber = actionNumber;
        this.count = count;
        this.requirements = List.copyOf(requirements);
    }

    /** Its place in the profile, from 0, counting disabled rules. */
    public int index() {
        return index;
    }

    /** Its name, which may be empty, or that of another rule. */
    public String name() {
        return name;
    }

    /** What it says to do. */
    public LootAction action() {
        return switch (actionNumber) {
            case 1 -> LootAction.KEEP;
            case 2 -> LootAction.SALVAGE;
            case 3 -> LootAction.SELL;
            case KEEP_UP_TO -> LootAction.KEEP_UP_TO;
            default -> LootAction.LEAVE;
        };
    }

    /** How many to keep, for {@link LootAction#KEEP_UP_TO}; else 0. */
    public int count() {
        return count;
    }

    /** Its action and count in words, such as "keep up to 5". */
    public String actionInWords() {
        return action() == LootAction.KEEP_UP_TO
                ? "keep up to " + count
                : LootWords.of(action().name());
    }

    /** Whether its author has left it switched on. */
    public boolean isEnabled() {
        return !requirements.contains(RequirementReader.DISABLED);
    }

    /** What a thing must meet, in words. */
    public List<String> conditions() {
        return requirements.stream()
                .filter(each -> each.type() != RequirementReader.SWITCH)
                .map(Requirement::words)
                .toList();
    }

    boolean matches(JudgedItem item) {
        if (!isEnabled()) {
            return false;
        }
        for (var requirement : requirements) {
            if (!requirement.test().test(item)) {
                return false;
            }
        }
        return true;
    }

    Requirement.Outlook outlook(JudgedItem item) {
        if (!isEnabled()) {
            return Requirement.Outlook.FAILS;
        }
        var outlook = Requirement.Outlook.HOLDS;
        for (var requirement : requirements) {
            var next = requirement.outlook().apply(item);
            if (next == Requirement.Outlook.FAILS) {
                return next;
            }
            outlook = next == Requirement.Outlook.OPEN ? next : outlook;
        }
        return outlook;
    }

    @Override
    public String toString() {
        return "rule " + index + (name.isBlank() ? "" : " (" + name.strip() + ")");
    }
}
