package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a stored position away from an object. */
@Opcode(0x01DE)
public record PublicRemovePlace(@U8 int stamp, ObjectGuid guid, PositionProperty key)
        implements PropertyChange.Removal {}
