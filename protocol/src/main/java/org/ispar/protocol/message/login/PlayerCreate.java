package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Names the object that the client controls. */
@Opcode(0xF746)
public record PlayerCreate(ObjectGuid guid) implements ServerMessage {}
