package org.ispar.protocol.message.movement;

import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;

/** A movement with its stamps. It is autonomous if the object's own client began it. */
@Wire
public record MovementData(
        Stamp movementStamp,
        Stamp serverControlStamp,
        @Aligned @U8 boolean autonomous,
        MovementKind movement) {}
