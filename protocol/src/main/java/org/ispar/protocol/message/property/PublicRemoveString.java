package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a text away from an object. */
@Opcode(0x01D8)
public record PublicRemoveString(@U8 int stamp, ObjectGuid guid, StringProperty key)
        implements PropertyChange.Removal {}
