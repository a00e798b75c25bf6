package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Asks for an object's {@link UpdateModel}. */
@Opcode(value = 0xF6EA, ace = "ForceObjectDescSend")
public record RequestModel(ObjectGuid guid) implements ClientMessage {}
