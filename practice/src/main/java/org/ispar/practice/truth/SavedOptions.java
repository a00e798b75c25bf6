package org.ispar.practice.truth;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.practice.content.SlotLayout;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.PlayerOptions;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.protocol.message.player.WindowSettings;
import org.jspecify.annotations.Nullable;

/** What the server keeps for a character's client: switches, the toolbar and the spell bars. */
public final class SavedOptions {
    private static final int BARS = 8;

    /** Far more than the practice world has spells. */
    private static final int MAX_SPELLS_ON_A_BAR = 256;

    private final Map<Integer, Shortcut> shortcuts = new TreeMap<>();
    private final List<List<SpellId>> bars =
            Stream.<List<SpellId>>generate(ArrayList::new).limit(BARS).toList();
    private OptionSwitches switches = OptionSwitches.DEFAULT;
    private @Nullable WindowSettings windows;

    public OptionSwitches switches() {
        return switches;
    }

    public void setSwitches(OptionSwitches switches) {
        this.switches = switches;
    }

    public void setWindows(WindowSettings windows) {
        this.windows = windows;
    }

    public List<Shortcut> shortcuts() {
        return List.copyOf(shortcuts.values());
    }

    public void addShortcut(Shortcut shortcut) {
        if (shortcut.slot() >= 0 && shortcut.slot() < SlotLayout.TOOLBAR) {
            shortcuts.put(shortcut.slot(), shortcut);
        }
    }

    public void removeShortcut(int slot) {
        shortcuts.remove(slot);
    }

    public void addToBar(int bar, int slot, SpellId spell) {
        if (bar >= 0 && bar < BARS) {
            var spells = bars.get(bar);
            if (!spells.contains(spell) && spells.size() < MAX_SPELLS_ON_A_BAR) {
                spells.add(Math.clamp(slot, 0, spells.size()), spell);
            }
        }
    }

    public void removeFromBar(int bar, SpellId spell) {
        if (bar >= 0 && bar < BARS) {
            bars.get(bar).remove(spell);
        }
    }

    public PlayerOptions toOptions() {
        var options =
                new PlayerOptionsBuilder()
                        .options(switches.first())
                        .moreOptions(switches.second())
                        .spellBars(bars.stream().map(List::copyOf).toList())
                        .spellbookFilter(SpellbookFilter.of(0x3FFF));
        if (!shortcuts.isEmpty()) {
            options.shortcuts(shortcuts());
        }
        if (windows != null) {
            options.windows(windows);
        }
        return options.build();
    }
}
