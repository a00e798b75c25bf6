package org.ispar.protocol.message.property;

import org.ispar.core.space.Position;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a stored position of the player. */
@Opcode(value = 0x02DB, ace = "PrivateUpdatePosition")
public record PrivateUpdatePlace(@U8 int stamp, PositionProperty key, Position value)
        implements PropertyChange.OfPlace {}
