package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Someone's {@link Emote}. */
@Opcode(value = 0x01E0, ace = "EmoteText")
public record HearEmote(ObjectGuid sender, String senderName, String text)
        implements ServerMessage {}
