package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Names the object that the client controls. */
@Opcode(value = 0xF746, ace = "PlayerCreate")
public record PlayerCreate(ObjectGuid guid) implements ServerMessage {}
