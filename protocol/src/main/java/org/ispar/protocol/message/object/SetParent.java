package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ParentLocation;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object leaves its cell and is attached to another, as a sword is to a hand. */
@Opcode(value = 0xF749, ace = "ParentEvent")
public record SetParent(
        ObjectGuid parent,
        ObjectGuid child,
        ParentLocation location,
        Placement placement,
        Stamp parentInstanceStamp,
        Stamp childPositionStamp)
        implements ServerMessage {}
