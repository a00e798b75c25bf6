package org.ispar.protocol.message.property;

import org.ispar.core.terms.LongProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a 64-bit number away from the player. */
@Opcode(0x02B8)
public record PrivateRemoveLong(@U8 int stamp, LongProperty key)
        implements PropertyChange.Removal {}
