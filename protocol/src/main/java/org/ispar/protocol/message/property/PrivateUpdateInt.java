package org.ispar.protocol.message.property;

import org.ispar.core.terms.IntProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a 32-bit number of the player. */
@Opcode(value = 0x02CD, ace = "PrivateUpdatePropertyInt")
public record PrivateUpdateInt(@U8 int stamp, IntProperty key, int value)
        implements PropertyChange.OfInt {}
