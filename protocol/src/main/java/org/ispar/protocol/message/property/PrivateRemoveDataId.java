package org.ispar.protocol.message.property;

import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a data id away from the player. */
@Opcode(0x01D9)
public record PrivateRemoveDataId(@U8 int stamp, DataIdProperty key)
        implements PropertyChange.Removal {}
