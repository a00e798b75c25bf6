package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Someone speaks, to be heard within a range. */
@Opcode(value = 0x02BC, ace = "HearRangedSpeech")
public record HearRangedSpeech(
        String text, String senderName, ObjectGuid sender, float range, ChatType type)
        implements ServerMessage {}
