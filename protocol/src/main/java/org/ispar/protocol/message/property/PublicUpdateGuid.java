package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets an object's link to another object. */
@Opcode(value = 0x02DA, ace = "PublicUpdateInstanceId")
public record PublicUpdateGuid(@U8 int stamp, ObjectGuid guid, GuidProperty key, ObjectGuid value)
        implements PropertyChange.OfGuid {}
