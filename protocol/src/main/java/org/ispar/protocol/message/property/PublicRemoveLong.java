package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a 64-bit number away from an object. */
@Opcode(0x02B9)
public record PublicRemoveLong(@U8 int stamp, ObjectGuid guid, LongProperty key)
        implements PropertyChange.Removal {}
