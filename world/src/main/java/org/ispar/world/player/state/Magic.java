package org.ispar.world.player.state;

import java.util.List;
import org.ispar.core.identity.SpellId;

/** The spells that the player knows, and those in force on it. */
public record Magic(Spellbook spellbook, List<ActiveSpell> enchantments) {
    static final Magic NONE = new Magic(Spellbook.EMPTY, List.of());

    Magic knowing(SpellId spell, boolean isKnown) {
        return new Magic(spellbook.with(spell, isKnown), enchantments);
    }
}
