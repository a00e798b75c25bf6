package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets a player loot this one's corpse. */
@Opcode(value = 0x0219, ace = "AddPlayerPermission")
public record GrantLootPermission(String name) implements GameAction {}
