package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a real number away from an object. */
@Opcode(0x01D6)
public record PublicRemoveFloat(@U8 int stamp, ObjectGuid guid, FloatProperty key)
        implements PropertyChange.Removal {}
