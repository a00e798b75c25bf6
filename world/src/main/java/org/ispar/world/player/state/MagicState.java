package org.ispar.world.player.state;

import java.util.List;
import org.ispar.core.identity.SpellId;

/** The spells that the player knows, and those in force on it. */
public record MagicState(Spellbook spellbook, List<ActiveSpell> enchantments) {
    static final MagicState NONE = new MagicState(Spellbook.EMPTY, List.of());

    MagicState knowing(SpellId spell, boolean isKnown) {
        return new MagicState(spellbook.with(spell, isKnown), enchantments);
    }
}
