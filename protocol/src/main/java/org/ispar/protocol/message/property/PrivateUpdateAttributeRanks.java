package org.ispar.protocol.message.property;

import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the ranks of an attribute of the player. */
@Opcode(0x02E5)
public record PrivateUpdateAttributeRanks(@U8 int stamp, Attribute key, int value)
        implements PropertyChange.OfAttributeRanks {}
