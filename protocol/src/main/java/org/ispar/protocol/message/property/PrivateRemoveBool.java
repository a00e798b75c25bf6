package org.ispar.protocol.message.property;

import org.ispar.core.terms.BoolProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a truth value away from the player. */
@Opcode(0x01D3)
public record PrivateRemoveBool(@U8 int stamp, BoolProperty key)
        implements PropertyChange.Removal {}
