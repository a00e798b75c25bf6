package org.ispar.protocol.message.patch;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Asks for a record that the client's files lack. */
@Opcode(value = 0xF7E3, ace = "DDD_RequestDataMessage")
public record RequestPatchData(int recordType, DataId id) implements ClientMessage {}
