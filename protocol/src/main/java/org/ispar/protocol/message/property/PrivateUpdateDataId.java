package org.ispar.protocol.message.property;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a data id of the player. */
@Opcode(value = 0x02D7, ace = "PrivateUpdatePropertyDataID")
public record PrivateUpdateDataId(@U8 int stamp, DataIdProperty key, DataId value)
        implements PropertyChange.OfDataId {}
