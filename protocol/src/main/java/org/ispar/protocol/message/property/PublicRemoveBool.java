package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Takes a truth value away from an object. */
@Opcode(0x01D4)
public record PublicRemoveBool(@U8 int stamp, ObjectGuid guid, BoolProperty key)
        implements PropertyChange.Removal {}
