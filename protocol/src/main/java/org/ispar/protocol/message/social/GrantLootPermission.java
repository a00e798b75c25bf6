package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets a player loot this one's corpse. */
@Opcode(0x0219)
public record GrantLootPermission(String name) implements GameAction {}
