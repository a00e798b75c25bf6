package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a real number of an object. */
@Opcode(value = 0x02D4, ace = "PublicUpdatePropertyFloat")
public record PublicUpdateFloat(@U8 int stamp, ObjectGuid guid, FloatProperty key, double value)
        implements PropertyChange.OfFloat {}
