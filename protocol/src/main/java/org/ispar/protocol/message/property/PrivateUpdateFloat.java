package org.ispar.protocol.message.property;

import org.ispar.core.terms.FloatProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a real number of the player. */
@Opcode(value = 0x02D3, ace = "PrivateUpdatePropertyFloat")
public record PrivateUpdateFloat(@U8 int stamp, FloatProperty key, double value)
        implements PropertyChange.OfFloat {}
