package org.ispar.protocol.message.property;

import org.ispar.core.terms.GuidProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a link to an object away from the player. */
@Opcode(0x01DB)
public record PrivateRemoveGuid(@U8 int stamp, GuidProperty key)
        implements PropertyChange.Removal {}
