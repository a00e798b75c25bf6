package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a 64-bit number of an object. */
@Opcode(value = 0x02D0, ace = "PublicUpdatePropertyInt64")
public record PublicUpdateLong(@U8 int stamp, ObjectGuid guid, LongProperty key, long value)
        implements PropertyChange.OfLong {}
