package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Takes a {@link GrantLootPermission} back, by the number that ACE handles. */
@Opcode(value = 0x021A, ace = "RemovePlayerPermission")
public record RevokeLootPermission(String name) implements GameAction {}
