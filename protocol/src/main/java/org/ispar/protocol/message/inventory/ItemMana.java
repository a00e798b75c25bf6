package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How full of mana a thing is; success is 0 if it holds none to tell of. */
@Opcode(value = 0x0264, ace = "QueryItemManaResponse")
public record ItemMana(ObjectGuid item, float fraction, int success) implements GameEvent {}
