package org.ispar.protocol.message.property;

import org.ispar.core.terms.StringProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a text away from the player. */
@Opcode(0x01D7)
public record PrivateRemoveString(@U8 int stamp, StringProperty key)
        implements PropertyChange.Removal {}
