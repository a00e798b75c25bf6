package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a link to an object of the player. */
@Opcode(value = 0x02D9, ace = "PrivateUpdatePropertyInstanceID")
public record PrivateUpdateGuid(@U8 int stamp, GuidProperty key, ObjectGuid value)
        implements PropertyChange.OfGuid {}
