package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to wear or wield a thing. The server doesn't make room. */
@Opcode(value = 0x001A, ace = "GetAndWieldItem")
public record WieldItem(ObjectGuid item, EquipMask location) implements GameAction {}
