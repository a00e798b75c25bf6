package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a stored position of an object. */
@Opcode(value = 0x02DC, ace = "PublicUpdatePosition")
public record PublicUpdatePlace(
        @U8 int stamp, ObjectGuid guid, PositionProperty key, Position value)
        implements PropertyChange.OfPlace {}
