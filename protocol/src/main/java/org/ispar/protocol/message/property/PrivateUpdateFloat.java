package org.ispar.protocol.message.property;

import org.ispar.core.terms.FloatProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a real number of the player. */
@Opcode(0x02D3)
public record PrivateUpdateFloat(@U8 int stamp, FloatProperty key, double value)
        implements PropertyChange.OfFloat {}
