package org.ispar.world.player.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.PlayerOptions;
import org.ispar.world.player.Toolbar;
import org.ispar.world.store.GuidList;

/**
 * What the player has set for itself. The server stores these but never answers a change, so they
 * follow the client's own actions.
 *
 * @param shortcuts one guid for each slot of the toolbar; none for an empty slot
 */
public record PlayerSettings(
        OptionSwitches switches, GuidList shortcuts, List<List<SpellId>> spellBars) {
    /**
     * The game has about 6,300 spells, and a bar holds each once. Past this, a spell isn't added.
     */
    static final int MAX_SPELLS_PER_BAR = 8_192;

    private static final int BARS = 8;

    static final PlayerSettings DEFAULT =
            new PlayerSettings(
                    OptionSwitches.DEFAULT,
                    GuidList.copyOf(Collections.nCopies(Toolbar.SLOTS, ObjectGuid.NONE)),
                    Collections.nCopies(BARS, List.of()));

    /** Takes the switches and the bars; the toolbar's controller takes the shortcuts. */
    PlayerSettings with(PlayerOptions options) {
        var bars = new ArrayList<>(DEFAULT.spellBars);
        for (int bar = 0; bar < Math.min(BARS, options.spellBars().size()); bar++) {
            bars.set(bar, options.spellBars().get(bar).stream().limit(MAX_SPELLS_PER_BAR).toList());
        }
        return new PlayerSettings(options.switches(), shortcuts, List.copyOf(bars));
    }

    PlayerSettings with(OptionSwitches newSwitches) {
        return new PlayerSettings(newSwitches, shortcuts, spellBars);
    }

    PlayerSettings withShortcut(int slot, ObjectGuid guid) {
        var changed = new ArrayList<>(shortcuts);
        changed.set(slot, guid);
        return new PlayerSettings(switches, GuidList.copyOf(changed), spellBars);
    }

    /** As on the server, a spell that is on the bar stays where it is. */
    PlayerSettings withSpell(int bar, int slot, SpellId spell) {
        if (!isBar(bar)
                || spellBars.get(bar).contains(spell)
                || spellBars.get(bar).size() == MAX_SPELLS_PER_BAR) {
            return this;
        }
        var spells = new ArrayList<>(spellBars.get(bar));
        spells.add(slot < 0 ? spells.size() : Math.min(slot, spells.size()), spell);
        return withBar(bar, spells);
    }

    PlayerSettings withoutSpell(int bar, SpellId spell) {
        return isBar(bar)
                ? withBar(
                        bar,
                        spellBars.get(bar).stream().filter(other -> !other.equals(spell)).toList())
                : this;
    }

    private PlayerSettings withBar(int bar, List<SpellId> spells) {
        var bars = new ArrayList<>(spellBars);
        bars.set(bar, List.copyOf(spells));
        return new PlayerSettings(switches, shortcuts, List.copyOf(bars));
    }

    private static boolean isBar(int bar) {
        return bar >= 0 && bar < BARS;
    }
}
