package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Says something to one creature nearby. */
@Opcode(value = 0x0032, ace = "TalkDirect")
public record TellByGuid(String text, ObjectGuid target) implements GameAction {}
