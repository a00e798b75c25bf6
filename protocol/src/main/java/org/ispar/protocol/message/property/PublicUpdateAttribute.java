package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets an attribute of an object. */
@Opcode(0x02E4)
public record PublicUpdateAttribute(
        @U8 int stamp, ObjectGuid guid, Attribute key, AttributeState value)
        implements PropertyChange.OfAttribute {}
