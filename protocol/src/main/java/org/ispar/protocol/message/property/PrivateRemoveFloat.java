package org.ispar.protocol.message.property;

import org.ispar.core.terms.FloatProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a real number away from the player. */
@Opcode(0x01D5)
public record PrivateRemoveFloat(@U8 int stamp, FloatProperty key)
        implements PropertyChange.Removal {}
