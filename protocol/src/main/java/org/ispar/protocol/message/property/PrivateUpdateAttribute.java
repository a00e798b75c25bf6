package org.ispar.protocol.message.property;

import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets an attribute of the player. */
@Opcode(value = 0x02E3, ace = "PrivateUpdateAttribute")
public record PrivateUpdateAttribute(@U8 int stamp, Attribute key, AttributeState value)
        implements PropertyChange.OfAttribute {}
