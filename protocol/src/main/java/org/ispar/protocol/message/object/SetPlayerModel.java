package org.ispar.protocol.message.object;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** How the player looks. ACE never sends it. */
@Opcode(0xF630)
public record SetPlayerModel(ModelData model) implements ServerMessage {}
