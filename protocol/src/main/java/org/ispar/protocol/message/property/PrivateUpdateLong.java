package org.ispar.protocol.message.property;

import org.ispar.core.terms.LongProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a 64-bit number of the player. */
@Opcode(value = 0x02CF, ace = "PrivateUpdatePropertyInt64")
public record PrivateUpdateLong(@U8 int stamp, LongProperty key, long value)
        implements PropertyChange.OfLong {}
