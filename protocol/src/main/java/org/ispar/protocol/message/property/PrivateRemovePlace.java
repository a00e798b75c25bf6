package org.ispar.protocol.message.property;

import org.ispar.core.terms.PositionProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a stored position away from the player. */
@Opcode(0x01DD)
public record PrivateRemovePlace(@U8 int stamp, PositionProperty key)
        implements PropertyChange.Removal {}
