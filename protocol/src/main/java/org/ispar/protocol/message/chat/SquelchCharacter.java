package org.ispar.protocol.message.chat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Stops or resumes one kind of text from a character, given by guid or by name. */
@Opcode(value = 0x0058, ace = "ModifyCharacterSquelch")
public record SquelchCharacter(boolean squelched, ObjectGuid guid, String name, ChatType type)
        implements GameAction {}
