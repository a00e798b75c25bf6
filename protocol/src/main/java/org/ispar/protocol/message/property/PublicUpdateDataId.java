package org.ispar.protocol.message.property;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a data id of an object. */
@Opcode(value = 0x02D8, ace = "PublicUpdatePropertyDataID")
public record PublicUpdateDataId(@U8 int stamp, ObjectGuid guid, DataIdProperty key, DataId value)
        implements PropertyChange.OfDataId {}
