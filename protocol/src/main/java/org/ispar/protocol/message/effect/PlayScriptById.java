package org.ispar.protocol.message.effect;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object runs a script of the DAT files. ACE never sends it. */
@Opcode(value = 0xF754, ace = "PlayScriptId")
public record PlayScriptById(ObjectGuid guid, DataId script) implements ServerMessage {}
