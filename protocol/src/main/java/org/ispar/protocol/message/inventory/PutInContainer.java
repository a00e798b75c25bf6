package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.GameEvent;

/** A thing is now in a container, at a slot of one of its two lists. */
@Opcode(value = 0x0022, ace = "InventoryPutObjInContainer")
public record PutInContainer(ObjectGuid item, ObjectGuid container, int slot, SlotKind kind)
        implements GameEvent {}
