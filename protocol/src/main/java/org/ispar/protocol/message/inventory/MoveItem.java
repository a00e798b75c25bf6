package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/**
 * Asks to put a thing in a container or in the player's own pack: a pick-up, a move or an
 * unwielding.
 */
@Opcode(value = 0x0019, ace = "PutItemInContainer")
public record MoveItem(ObjectGuid item, ObjectGuid container, int slot) implements GameAction {}
