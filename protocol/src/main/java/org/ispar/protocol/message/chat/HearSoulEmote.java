package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Someone's {@link SoulEmote}. */
@Opcode(value = 0x01E2, ace = "SoulEmote")
public record HearSoulEmote(ObjectGuid sender, String senderName, String text)
        implements ServerMessage {}
