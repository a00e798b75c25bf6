package org.ispar.protocol.message.patch;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** A record that was asked for can't be sent. */
@Opcode(value = 0xF7E4, ace = "DDD_ErrorMessage")
public record PatchError(int recordType, DataId id, int error) implements ServerMessage {}
