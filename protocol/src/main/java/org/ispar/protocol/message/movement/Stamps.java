package org.ispar.protocol.message.movement;

import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Wire;

/** The nine counters by which an object's updates are ordered. */
@Wire(builder = true)
public record Stamps(
        Stamp position,
        Stamp movement,
        Stamp state,
        Stamp vector,
        Stamp teleport,
        Stamp serverControl,
        Stamp forcePosition,
        Stamp model,
        Stamp instance) {
    public static final Stamps ZERO =
            new Stamps(
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO,
                    Stamp.ZERO);
}
