package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a data id away from an object. */
@Opcode(0x01DA)
public record PublicRemoveDataId(@U8 int stamp, ObjectGuid guid, DataIdProperty key)
        implements PropertyChange.Removal {}
