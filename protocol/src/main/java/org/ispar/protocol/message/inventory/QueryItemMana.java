package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks how much mana a thing holds. */
@Opcode(value = 0x0263, ace = "QueryItemMana")
public record QueryItemMana(ObjectGuid item) implements GameAction {}
