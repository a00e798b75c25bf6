package org.ispar.protocol.message.property;

import org.ispar.core.terms.IntProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a 32-bit number away from the player. */
@Opcode(0x01D1)
public record PrivateRemoveInt(@U8 int stamp, IntProperty key) implements PropertyChange.Removal {}
