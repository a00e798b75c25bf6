package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Says something to one creature nearby. */
@Opcode(0x0032)
public record TellByGuid(String text, ObjectGuid target) implements GameAction {}
