package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Someone nearby speaks. */
@Opcode(value = 0x02BB, ace = "HearSpeech")
public record HearSpeech(String text, String senderName, ObjectGuid sender, ChatType type)
        implements ServerMessage {}
