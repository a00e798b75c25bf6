package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets an attribute of an object. */
@Opcode(value = 0x02E4, ace = "PublicUpdateAttribute")
public record PublicUpdateAttribute(
        @U8 int stamp, ObjectGuid guid, Attribute key, AttributeState value)
        implements PropertyChange.OfAttribute {}
