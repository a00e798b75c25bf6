package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a link to an object away from an object. */
@Opcode(0x01DC)
public record PublicRemoveGuid(@U8 int stamp, ObjectGuid guid, GuidProperty key)
        implements PropertyChange.Removal {}
