package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a 32-bit number of an object. */
@Opcode(value = 0x02CE, ace = "PublicUpdatePropertyInt")
public record PublicUpdateInt(@U8 int stamp, ObjectGuid guid, IntProperty key, int value)
        implements PropertyChange.OfInt {}
