package org.ispar.protocol.message.property;

import org.ispar.core.terms.StringProperty;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a text of the player. */
@Opcode(value = 0x02D5, ace = "PrivateUpdatePropertyString")
public record PrivateUpdateString(@U8 int stamp, @Aligned StringProperty key, String value)
        implements PropertyChange.OfString {}
