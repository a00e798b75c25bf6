package org.ispar.macro.loot;

/** What a loot profile says to do with a thing. More may be added. */
public enum LootAction {
    /** Leave it. Rules to read a scroll, and those for other plugins, mean this too. */
    LEAVE,
    /** Take it. */
    KEEP,
    /** Take it, and salvage it. */
    SALVAGE,
    /** Take it, and sell it. */
    SELL,
    /** Take it while fewer than the rule's count, of things with its name, are carried. */
    KEEP_UP_TO
}
