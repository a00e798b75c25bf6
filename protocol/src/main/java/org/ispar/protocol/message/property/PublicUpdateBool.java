package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a truth value of an object. */
@Opcode(value = 0x02D2, ace = "PublicUpdatePropertyBool")
public record PublicUpdateBool(@U8 int stamp, ObjectGuid guid, BoolProperty key, boolean value)
        implements PropertyChange.OfBool {}
