package org.ispar.protocol.message.player;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.magic.LayeredSpell;

/** One slot of the toolbar. The retail client keeps only objects there, so the spell is 0. */
@Wire
public record Shortcut(int slot, ObjectGuid guid, LayeredSpell spell) {
    public Shortcut(int slot, ObjectGuid guid) {
        this(slot, guid, new LayeredSpell(new SpellId(0), 0));
    }
}
