package org.ispar.protocol.message.inventory;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to hand a thing, or part of a stack, to someone. */
@Opcode(value = 0x00CD, ace = "GiveObjectRequest")
public record GiveItem(ObjectGuid receiver, ObjectGuid item, int amount) implements GameAction {}
