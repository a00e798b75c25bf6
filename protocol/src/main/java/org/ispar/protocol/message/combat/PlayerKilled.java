package org.ispar.protocol.message.combat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** A player nearby has died. */
@Opcode(value = 0x019E, ace = "PlayerKilled")
public record PlayerKilled(String text, ObjectGuid victim, ObjectGuid killer)
        implements ServerMessage {}
