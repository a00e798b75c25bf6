package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the ranks of an attribute of an object. */
@Opcode(0x02E6)
public record PublicUpdateAttributeRanks(@U8 int stamp, ObjectGuid guid, Attribute key, int value)
        implements PropertyChange.OfAttributeRanks {}
