package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;

/**
 * A request about a thing failed; the error is often none, with the reason sent just before. ACE
 * sends it as an event, and the catalogue has it as a message.
 */
@Opcode(value = 0x00A0, ace = "InventoryServerSaveFailed")
public record InventoryRefused(ObjectGuid item, WeenieError error)
        implements ServerMessage, GameEvent {}
