package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Deletes an object from the client. */
@Opcode(value = 0xF747, ace = "ObjectDelete")
public record DeleteObject(ObjectGuid guid, @Aligned Stamp instanceStamp)
        implements ServerMessage {}
