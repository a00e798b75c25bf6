package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets no guest use the storage. */
@Opcode(value = 0x024C, ace = "RemoveAllStoragePermission")
public record RevokeStorageFromAll() implements GameAction {}
