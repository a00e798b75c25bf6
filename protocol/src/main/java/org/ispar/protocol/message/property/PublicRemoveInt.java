package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a 32-bit number away from an object. */
@Opcode(0x01D2)
public record PublicRemoveInt(@U8 int stamp, ObjectGuid guid, IntProperty key)
        implements PropertyChange.Removal {}
