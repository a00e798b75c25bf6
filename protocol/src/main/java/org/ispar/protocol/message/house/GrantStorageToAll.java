package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Lets every guest use the storage. */
@Opcode(value = 0x025C, ace = "AddAllStoragePermission")
public record GrantStorageToAll() implements GameAction {}
