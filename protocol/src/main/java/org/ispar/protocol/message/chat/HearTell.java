package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Someone speaks to the player alone. */
@Opcode(value = 0x02BD, ace = "Tell")
public record HearTell(
        String text,
        String senderName,
        ObjectGuid sender,
        ObjectGuid target,
        ChatType type,
        int secretFlags)
        implements GameEvent {}
