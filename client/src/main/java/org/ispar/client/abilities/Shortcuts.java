package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.core.identity.SpellId;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Toolbar;

/**
 * The toolbar, with slots from 0 to {@link Toolbar#SLOTS} less one, and the spell bars, from 0 to
 * 7. The server keeps changes to them without an answer, so those end at once.
 */
public interface Shortcuts {
    /** Puts a thing in a slot of the toolbar, in place of whatever was there. */
    Action<WorldSnapshot> addShortcut(int slot, ClientObject item);

    /** Empties a slot of the toolbar. */
    Action<WorldSnapshot> removeShortcut(int slot);

    /**
     * Does what the slot's key does: wields what can be wielded, and uses anything else. What needs
     * a target is used on the selection if that is of the right kind, and otherwise on the
     * character.
     */
    Action<WorldSnapshot> useShortcut(int slot);

    /**
     * Puts a spell on a spell bar, at a position counted from 0; past the last spell means at the
     * end.
     */
    Action<WorldSnapshot> addToSpellBar(int bar, int position, SpellId spell);

    /** Takes a spell off a spell bar. */
    Action<WorldSnapshot> removeFromSpellBar(int bar, SpellId spell);
}
