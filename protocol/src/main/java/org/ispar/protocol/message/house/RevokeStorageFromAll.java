package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets no guest use the storage. */
@Opcode(0x024C)
public record RevokeStorageFromAll() implements GameAction {}
