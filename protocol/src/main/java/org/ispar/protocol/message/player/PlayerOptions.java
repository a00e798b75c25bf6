package org.ispar.protocol.message.player;

import java.util.List;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * What the server keeps for the client between sessions. There are 8 spell bars, or in older forms
 * 1, 5 or 7.
 */
@Wire(builder = true)
public record PlayerOptions(
        @U32 int flags,
        FirstOptions options,
        @IfSet(0x1) @Nullable List<Shortcut> shortcuts,
        @Count(by = "barCount") List<List<SpellId>> spellBars,
        @IfSet(0x8) @Nullable @Count(Prefix.HASH_16)
                Table<WeenieClassId, Integer> desiredComponents,
        @IfSet(0x20) @Nullable SpellbookFilter spellbookFilter,
        @IfSet(0x40) @Nullable SecondOptions moreOptions,
        @IfSet(0x80) @Nullable String timestampFormat,
        @IfSet(0x100) @Nullable ClientProperties clientProperties,
        @IfSet(PlayerOptions.WINDOWS) @Nullable @Aligned WindowSettings windows) {
    static final int WINDOWS = 0x200;
    private static final int FIVE_BARS = 0x4;
    private static final int SEVEN_BARS = 0x10;
    private static final int EIGHT_BARS = 0x400;

    /** Sets the flag for eight bars if there are that many. */
    public PlayerOptions {
        if (spellBars.size() == barCount(EIGHT_BARS)) {
            flags |= EIGHT_BARS;
        }
    }

    /** Both words of switches, with the usual second word if it was left out. */
    public OptionSwitches switches() {
        return new OptionSwitches(
                options, moreOptions == null ? OptionSwitches.DEFAULT.second() : moreOptions);
    }

    /** The same options with other windows. */
    public PlayerOptions withWindows(WindowSettings others) {
        return new PlayerOptions(
                flags | WINDOWS,
                options,
                shortcuts,
                spellBars,
                desiredComponents,
                spellbookFilter,
                moreOptions,
                timestampFormat,
                clientProperties,
                others);
    }

    static int barCount(int flags) {
        if ((flags & FIVE_BARS) != 0) {
            return 5;
        }
        if ((flags & SEVEN_BARS) != 0) {
            return 7;
        }
        return (flags & EIGHT_BARS) != 0 ? 8 : 1;
    }
}
