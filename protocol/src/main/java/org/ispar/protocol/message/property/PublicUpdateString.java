package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a text of an object. Unlike the other public updates, it has the key before the guid. */
@Opcode(value = 0x02D6, ace = "PublicUpdatePropertyString")
public record PublicUpdateString(
        @U8 int stamp, StringProperty key, @Aligned ObjectGuid guid, String value)
        implements PropertyChange.OfString {}
