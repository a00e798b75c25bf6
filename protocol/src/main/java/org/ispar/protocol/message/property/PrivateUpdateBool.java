package org.ispar.protocol.message.property;

import org.ispar.core.terms.BoolProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a truth value of the player. */
@Opcode(value = 0x02D1, ace = "PrivateUpdatePropertyBool")
public record PrivateUpdateBool(@U8 int stamp, BoolProperty key, boolean value)
        implements PropertyChange.OfBool {}
