package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the player's link to an object. */
@Opcode(value = 0x02D9, ace = "PrivateUpdatePropertyInstanceID")
public record PrivateUpdateGuid(@U8 int stamp, GuidProperty key, ObjectGuid value)
        implements PropertyChange.OfGuid {}
